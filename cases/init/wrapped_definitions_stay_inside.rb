# A wrapped load defines its methods and constants in the wrapper.
# rules: init.wrapped-self
# requires: load __dir__
module Sandbox; end
load "#{__dir__}/_fixtures/defines.rb", Sandbox
p Sandbox.constants, Sandbox.private_instance_methods(false)
p Object.const_defined?(:DEFINED), respond_to?(:defined_here, true)
