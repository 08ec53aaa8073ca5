# A -r library loads after the built-in features.
# rules: init.built-in-features init.libraries
# requires: Gem require
# args: -r {dir}/_fixtures/first.rb
names = ["/encdb.so", "/transdb.so", "/rubygems.rb", "/first.rb"]
p $LOADED_FEATURES.filter_map { |path| names.find { |name| path.end_with?(name) } }
