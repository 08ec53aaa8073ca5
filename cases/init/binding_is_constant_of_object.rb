# TOPLEVEL_BINDING is an ordinary constant of Object.
# rules: init.toplevel-binding
# requires: TOPLEVEL_BINDING
p Object.const_defined?(:TOPLEVEL_BINDING, false)
p Object.constants.include?(:TOPLEVEL_BINDING)
