# An eval without a binding adds nothing to TOPLEVEL_BINDING.
# rules: init.added-locals
# requires: TOPLEVEL_BINDING
eval("temporary = 1")
p TOPLEVEL_BINDING.local_variables
