# A copy of TOPLEVEL_BINDING shares existing locals and keeps new ones to itself.
# rules: init.added-locals
# requires: TOPLEVEL_BINDING
shared = 1
eval("shared = 2; added = 3", TOPLEVEL_BINDING.dup)
p shared, TOPLEVEL_BINDING.local_variable_defined?(:added)
