# TOPLEVEL_BINDING has no locals while a -r library loads.
# rules: init.no-locals-before-main
# requires: require
# args: -r {dir}/_fixtures/saves_binding.rb
local = 1
p $locals_seen, local
