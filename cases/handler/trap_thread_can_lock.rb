# A thread that the EXIT trap starts is not in trap context.
# rules: handler.exit-trap-context
# requires: trap Thread Mutex
trap("EXIT") { Thread.new { Mutex.new.synchronize { puts "locked" } }.join }
