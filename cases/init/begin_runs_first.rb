# BEGIN blocks run before the first line, in the order written.
# rules: init.begin-block
# requires: begin_block
puts "first line"
BEGIN { puts "BEGIN 1" }
BEGIN { puts "BEGIN 2" }
