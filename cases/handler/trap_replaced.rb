# There is one EXIT trap, and setting another returns the first.
# rules: handler.exit-trap-setting
# requires: trap Signal
first = proc { puts "first" }
trap("EXIT", first)
p Signal.trap(:EXIT) { puts "second" }.equal?(first)
