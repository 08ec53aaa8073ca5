# A required file runs with the same top self.
# rules: init.one-top-self
# requires: require __dir__
@marker = :set_by_main
require "#{__dir__}/_fixtures/records_self.rb"
p $recorded.equal?(self), $marker
