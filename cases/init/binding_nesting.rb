# TOPLEVEL_BINDING does not see the caller's lexical scope.
# rules: init.toplevel-binding-definitions
# requires: TOPLEVEL_BINDING
NAME = :outer
module Inner
  NAME = :inner
  p eval("[NAME, Module.nesting]", TOPLEVEL_BINDING)
end
