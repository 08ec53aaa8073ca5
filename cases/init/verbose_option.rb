# -w sets $VERBOSE before the libraries load.
# rules: init.warning-level
# requires: require
# args: -w -r {dir}/_fixtures/prints_verbose.rb
p $VERBOSE
