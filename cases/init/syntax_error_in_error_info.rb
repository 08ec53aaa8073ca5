# A handler finds the main file's SyntaxError in $!, or nil.
# rules: init.failure-error-info
# requires: at_exit require
# args: -r {dir}/_fixtures/prints_error_info.rb {dir}/_fixtures/broken.rb
p [:only_an_argument]
