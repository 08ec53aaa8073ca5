# A new EXIT trap can call the one that it replaced.
# rules: handler.exit-trap-setting
# requires: trap
trap("EXIT") { puts "first" }
previous = trap("EXIT") { puts "second"; previous.call }
