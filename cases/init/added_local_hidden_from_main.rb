# A local added while the main file runs does not become one of its locals.
# rules: init.added-locals
# requires: TOPLEVEL_BINDING Kernel#binding
TOPLEVEL_BINDING.local_variable_set(:added, 1)
p binding.local_variable_defined?(:added), TOPLEVEL_BINDING.local_variable_defined?(:added)
