# Line coverage counts calls from the EXIT trap and the handlers.
# rules: termination.coverage-stops
# requires: at_exit trap load require __dir__ coverage
require "coverage"
path = "#{__dir__}/_fixtures/covered.rb"
Coverage.start
load path
at_exit { covered; p Coverage.peek_result[path] }
trap("EXIT") { covered }
