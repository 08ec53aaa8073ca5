# A -r library runs before the main file.
# rules: init.libraries
# requires: require
# args: -r {dir}/_fixtures/first.rb
puts "main"
