# Libraries in RUBYOPT load after those on the command line.
# rules: init.environment
# requires: require
# args: -I {dir}/_fixtures -r second
# env: RUBYOPT=-rfirst
puts "main after RUBYOPT"
