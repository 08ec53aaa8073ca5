# A constant assigned through TOPLEVEL_BINDING goes to Object, wherever the eval is.
# rules: init.toplevel-binding-definitions
# requires: TOPLEVEL_BINDING
module Inner
  eval("LIMIT = 3", TOPLEVEL_BINDING)
end
p Object.const_defined?(:LIMIT, false), Inner.const_defined?(:LIMIT, false)
