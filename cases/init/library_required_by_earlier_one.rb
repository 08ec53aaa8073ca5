# A library that an earlier library required is not loaded again.
# rules: init.libraries
# requires: require
# args: -r {dir}/_fixtures/requires_second.rb -r {dir}/_fixtures/first.rb -r {dir}/_fixtures/second.rb
puts "main after three options"
