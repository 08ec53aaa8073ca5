# A -r that follows -e still loads first.
# rules: init.inline-program init.libraries
# requires: require
# args: -e 'load ARGV[0]' -r {dir}/_fixtures/first.rb
p $0
