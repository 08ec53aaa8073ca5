# A syntax error in the main file keeps even its first line from running.
# rules: init.compile-first
# args: {dir}/_fixtures/broken.rb
# stderr: syntax error
puts "the case itself is only an argument"
