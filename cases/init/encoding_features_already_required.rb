# Requiring a built-in feature again does nothing.
# rules: init.built-in-features
# requires: require
p require("enc/encdb.so"), require("enc/trans/transdb.so")
