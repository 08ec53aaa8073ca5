# One library's locals reach neither the next library nor the main file.
# rules: init.no-locals-before-main init.file-locals
# requires: require
# args: -r {dir}/_fixtures/has_local.rb -r {dir}/_fixtures/saves_binding.rb
p $locals_seen, local_variables
