# An exception that a library rescued is not in $! when the main file starts.
# rules: init.clean-start
# requires: require
# args: -r {dir}/_fixtures/rescues.rb
p $!
