# --disable-gems leaves out rubygems.rb and keeps the encoding features.
# rules: init.disable-gems
# requires: require
# args: --disable-gems
p Object.const_defined?(:Gem)
p $LOADED_FEATURES.any? { |path| path.end_with?("/rubygems.rb") }
p $LOADED_FEATURES.any? { |path| path.end_with?("enc/encdb.so") }
