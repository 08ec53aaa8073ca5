# A local that is assigned only in code that never runs is in TOPLEVEL_BINDING.
# rules: init.main-locals
# requires: TOPLEVEL_BINDING
p TOPLEVEL_BINDING.local_variable_defined?(:unreached)
return
unreached = 1
