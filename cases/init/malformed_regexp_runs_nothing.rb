# A malformed regexp literal is a syntax error of the main file, even in a method that is never called.
# rules: init.compile-first
# requires: at_exit Regexp
# args: {dir}/_fixtures/malformed_regexp.rb
puts "the case itself is only an argument"
