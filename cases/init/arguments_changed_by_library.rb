# A library sees ARGV, and the main file sees the library's changes.
# rules: init.arguments
# requires: require
# args: -r {dir}/_fixtures/records_invocation.rb
# argv: one two
p $arguments_seen, ARGV
