# The core classes and standard streams work in the first -r library.
# rules: init.core-first
# requires: require
# args: -r {dir}/_fixtures/uses_core.rb
puts "main"
