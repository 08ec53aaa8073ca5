# A required file reaches the main file's locals through TOPLEVEL_BINDING.
# rules: init.main-locals-are-live
# requires: require __dir__
count = 1
require "#{__dir__}/_fixtures/increments_count.rb"
p count
