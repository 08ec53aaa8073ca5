# A class opened through TOPLEVEL_BINDING is the top-level one.
# rules: init.toplevel-binding-definitions
# requires: TOPLEVEL_BINDING
module Inner
  class Store; end
  p eval("class Store; Module.nesting; end", TOPLEVEL_BINDING)
end
