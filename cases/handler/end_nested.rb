# An END block inside another is registered when the outer one runs.
# rules: handler.end-block handler.registered-while-exiting
# requires: end_block
END { puts "older" }
END {
  END { puts "inner" }
  puts "outer"
}
