# A local that a library adds stays in TOPLEVEL_BINDING beside the main file's.
# rules: init.planted-locals
# requires: TOPLEVEL_BINDING require
# args: -r {dir}/_fixtures/plants_local.rb
own = 1
p TOPLEVEL_BINDING.local_variables.sort, TOPLEVEL_BINDING.local_variable_get(:planted)
