# The main file's locals are in TOPLEVEL_BINDING when a BEGIN block runs.
# rules: init.main-locals init.begin-block
# requires: begin_block TOPLEVEL_BINDING
later = 1
BEGIN { p TOPLEVEL_BINDING.local_variable_get(:later) }
p later
