# A loaded file's local is distinct from the main file's local of the same name.
# rules: init.file-locals
# requires: load __dir__
library_local = :main
load "#{__dir__}/_fixtures/has_local.rb"
p library_local, $library_value
