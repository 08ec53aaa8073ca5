# DATA is not defined when only a required file has __END__.
# rules: init.data
# requires: require __dir__
require "#{__dir__}/_fixtures/has_data.rb"
p Object.const_defined?(:DATA)
