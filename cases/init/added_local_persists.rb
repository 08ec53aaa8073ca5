# A local added through TOPLEVEL_BINDING is there for the next eval.
# rules: init.added-locals
# requires: TOPLEVEL_BINDING
eval("added = 1", TOPLEVEL_BINDING)
p eval("added + 1", TOPLEVEL_BINDING)
