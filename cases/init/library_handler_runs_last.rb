# A library's handler is older than the main file's.
# rules: init.libraries handler.newest-first
# requires: at_exit require
# args: -r {dir}/_fixtures/reports_at_exit.rb
at_exit { puts "main's handler" }
