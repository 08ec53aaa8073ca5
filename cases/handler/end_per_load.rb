# Loading a file twice registers its END block twice.
# rules: handler.end-once
# requires: load __dir__
2.times { load "#{__dir__}/_fixtures/end_block.rb" }
