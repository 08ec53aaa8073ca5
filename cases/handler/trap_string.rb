# A String command is evaluated at top level when the program ends.
# rules: handler.exit-trap-setting
# requires: trap
trap("EXIT", "p self")
puts "last line"
