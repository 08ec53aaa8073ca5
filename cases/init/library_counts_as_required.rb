# The main file's require of a -r library returns false.
# rules: init.libraries
# requires: require
# args: -r {dir}/_fixtures/first.rb
p require_relative("_fixtures/first")
