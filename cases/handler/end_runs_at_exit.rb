# An END block runs after the last line.
# rules: handler.end-block
# requires: end_block
END { puts "END" }
puts "last line"
