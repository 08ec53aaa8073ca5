# The encoding database is loaded before the transcoder database.
# rules: init.built-in-features
# requires: require
names = ["enc/encdb.so", "enc/trans/transdb.so"]
p $LOADED_FEATURES.filter_map { |path| names.find { |name| path.end_with?(name) } }
