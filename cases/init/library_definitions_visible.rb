# The main file sees a library's methods and constants.
# rules: init.libraries
# requires: require
# args: -r {dir}/_fixtures/defines.rb
p DEFINED, defined_here
