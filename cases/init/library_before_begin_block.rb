# Libraries load before the main file's BEGIN blocks.
# rules: init.libraries init.begin-block
# requires: begin_block require
# args: -r {dir}/_fixtures/first.rb
BEGIN { puts "BEGIN" }
