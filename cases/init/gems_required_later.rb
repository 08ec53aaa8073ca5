# RubyGems can be required by the program after --disable-gems.
# rules: init.disable-gems
# requires: require
# args: --disable-gems
p require("rubygems"), Gem.class
