# rubygems.rb is loaded after both encoding features.
# rules: init.built-in-features
# requires: Gem require
names = ["enc/encdb.so", "enc/trans/transdb.so", "/rubygems.rb"]
p $LOADED_FEATURES.filter_map { |path| names.find { |name| path.end_with?(name) } }
