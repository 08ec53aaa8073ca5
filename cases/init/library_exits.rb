# exit in a library gives the process its status.
# rules: init.library-failure
# requires: begin_block exit require
# args: -r {dir}/_fixtures/exits.rb
BEGIN { puts "never" }
