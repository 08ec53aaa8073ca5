# A later library is loaded by calling require, so an earlier one can intercept it.
# rules: init.libraries
# requires: require
# args: -r {dir}/_fixtures/wraps_require.rb -r no_such_file
p $intercepted
