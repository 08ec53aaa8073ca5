# The main file's local of the same name is another variable.
# rules: init.planted-locals
# requires: TOPLEVEL_BINDING require
# editions: 3.1+
# args: -r {dir}/_fixtures/plants_local.rb
planted = :by_main
p TOPLEVEL_BINDING.local_variable_get(:planted), $read_planted.call
