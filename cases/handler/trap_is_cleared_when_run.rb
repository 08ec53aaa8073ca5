# The EXIT trap has been removed by the time that a handler asks for it.
# rules: handler.exit-trap-initial
# requires: at_exit trap
trap("EXIT") { puts "trap" }
at_exit { p trap("EXIT", "DEFAULT").is_a?(Proc) }
