# Each eval compiles a new END block, which registers separately.
# rules: handler.end-once
# requires: end_block
2.times { eval("END { puts 'END' }") }
