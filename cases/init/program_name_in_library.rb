# A library sees the main file's name in $0, not its own.
# rules: init.program-name
# requires: require
# args: -r {dir}/_fixtures/records_invocation.rb
p $name_seen == __FILE__, $is_main
