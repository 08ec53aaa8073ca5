# The main file's locals are in TOPLEVEL_BINDING, as nil, before they are assigned.
# rules: init.main-locals
# requires: TOPLEVEL_BINDING
p TOPLEVEL_BINDING.local_variables.sort
p TOPLEVEL_BINDING.local_variable_get(:later)
later = 1
last = later
