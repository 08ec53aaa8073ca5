# A handler from a loaded file waits for the end of the process.
# rules: handler.runs-at-end
# requires: load __dir__
load "#{__dir__}/_fixtures/registers.rb"
puts "after load"
