# Line coverage does not count calls from a thread that termination kills.
# rules: termination.coverage-stops
# requires: at_exit Thread load require sleep __dir__ coverage
require "coverage"
path = "#{__dir__}/_fixtures/covered.rb"
Coverage.start
load path
at_exit { covered }
thread = Thread.new do
  sleep
ensure
  covered
  p Coverage.peek_result[path]
end
Thread.pass until thread.stop?
