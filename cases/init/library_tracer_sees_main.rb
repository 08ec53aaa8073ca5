# A TracePoint that a library enables sees the main file's first line.
# rules: init.libraries
# requires: TracePoint require
# args: -r {dir}/_fixtures/traces_main.rb
puts "main"
