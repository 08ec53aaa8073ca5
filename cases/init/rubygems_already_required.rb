# Gem is defined without a require.
# rules: init.built-in-features
# requires: require Gem
p Gem.class, require("rubygems")
