# A -I applies to a -r that comes before it.
# rules: init.load-path
# requires: require
# args: -r first -I {dir}/_fixtures
p require("first")
