# An unknown option gives status 1 before any library loads.
# rules: init.unknown-option
# requires: require
# args: -r {dir}/_fixtures/first.rb --no-such-option
# stderr: --no-such-option
p :never, :reached
