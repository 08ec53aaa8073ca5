# A required file starts with private visibility, whatever the main file chose.
# rules: init.top-level-helpers
# requires: require __dir__
public
require "#{__dir__}/_fixtures/defines.rb"
def in_main; end
p 1.respond_to?(:defined_here), 1.respond_to?(:in_main)
