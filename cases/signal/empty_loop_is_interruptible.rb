# A loop that calls no method still takes signals.
# rules: signal.main-thread
# requires: trap
# signal: USR1 after ready
$stdout.sync = true
done = false
trap("USR1") { done = true }
puts "ready"
nil until done
puts "left the loop"
