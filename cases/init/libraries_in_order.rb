# Libraries load in the order of the command line.
# rules: init.libraries
# requires: require
# args: -r {dir}/_fixtures/second.rb -r{dir}/_fixtures/first.rb
p $LOADED_FEATURES.last(2).map { |path| path.split("/").last }
