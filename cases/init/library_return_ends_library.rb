# A top-level return in a library ends only that library.
# rules: init.libraries
# requires: require
# args: -r {dir}/_fixtures/returns.rb
p $progress
