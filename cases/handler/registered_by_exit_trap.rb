# A handler registered by the EXIT trap is the newest and runs first.
# rules: handler.registered-while-exiting
# requires: at_exit trap
at_exit { puts "from main" }
trap("EXIT") { at_exit { puts "from the trap" } }
