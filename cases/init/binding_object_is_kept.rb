# The Binding that a library saw is the one that later gains the main file's locals.
# rules: init.toplevel-binding
# requires: TOPLEVEL_BINDING require
# args: -r {dir}/_fixtures/saves_binding.rb
local = :from_main
p $saved.equal?(TOPLEVEL_BINDING), $saved.local_variable_get(:local)
