# Locking a Mutex in the EXIT trap raises ThreadError.
# rules: handler.exit-trap-context
# requires: trap Mutex
trap("EXIT") do
  Mutex.new.lock
rescue ThreadError => error
  puts error.message
end
