# TOPLEVEL_BINDING leads out of a wrapped load.
# rules: init.toplevel-binding
# requires: load __dir__
load "#{__dir__}/_fixtures/escapes_wrapper.rb", true
p $recorded.equal?(self), Object.const_defined?(:ESCAPED), Object.const_defined?(:WRAPPED)
