# A handler finds a library's exception in $!, or nil.
# rules: init.failure-error-info
# requires: at_exit require
# args: -r {dir}/_fixtures/prints_error_info.rb -r {dir}/_fixtures/raises.rb
p :never
