# Every termination step runs when a library fails.
# rules: init.library-failure
# requires: at_exit trap Thread ObjectSpace.define_finalizer require
# args: -r {dir}/_fixtures/arms_every_step.rb -r {dir}/_fixtures/raises.rb
at_exit { puts "never registered" }
