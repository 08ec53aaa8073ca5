# Line coverage does not count calls from a finalizer at exit.
# rules: termination.coverage-stops
# requires: ObjectSpace.define_finalizer load require __dir__ coverage
require "coverage"
path = "#{__dir__}/_fixtures/covered.rb"
Coverage.start
load path
covered
finalizer = proc do
  covered
  p Coverage.peek_result[path]
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
