# The EXIT trap runs before the handlers, whichever was set first.
# rules: handler.exit-trap
# requires: at_exit trap
at_exit { puts "older handler" }
trap("EXIT") { puts "trap" }
at_exit { puts "newer handler" }
puts "last line"
