# Libraries have run by the time that the main file fails to compile, and so their handlers run.
# rules: init.compile-first
# requires: at_exit require
# args: -r {dir}/_fixtures/reports_at_exit.rb {dir}/_fixtures/broken.rb
p :only_an_argument
