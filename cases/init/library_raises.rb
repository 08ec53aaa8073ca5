# An exception in a library skips later libraries and the main file, and earlier handlers run.
# rules: init.library-failure
# requires: at_exit require
# args: -r {dir}/_fixtures/reports_at_exit.rb -r {dir}/_fixtures/raises.rb -r {dir}/_fixtures/first.rb
# stderr: from the library
puts "main is skipped after an exception"
