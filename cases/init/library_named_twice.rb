# A library named twice, in two spellings, loads once.
# rules: init.libraries
# requires: require
# args: -r {dir}/_fixtures/first.rb -r {dir}/_fixtures/first
p $LOADED_FEATURES.count { |path| path.end_with?("/first.rb") }
