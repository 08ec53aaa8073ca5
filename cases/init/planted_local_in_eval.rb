# Text that is evaluated in TOPLEVEL_BINDING sees a planted local beside the main file's own.
# rules: init.planted-locals
# requires: TOPLEVEL_BINDING require eval
# args: -r {dir}/_fixtures/plants_local.rb
own = :by_main
p eval("[own, planted]", TOPLEVEL_BINDING)
