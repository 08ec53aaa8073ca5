# A required file neither sees the main file's locals nor adds to them.
# rules: init.file-locals
# requires: TOPLEVEL_BINDING require __dir__
main_local = :main
require "#{__dir__}/_fixtures/has_local.rb"
p $file_locals, TOPLEVEL_BINDING.local_variables
