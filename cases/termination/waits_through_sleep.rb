# Termination waits for an ensure clause that sleeps.
# rules: termination.waits-for-threads
# requires: Thread ObjectSpace.define_finalizer sleep
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  sleep 0.01
  puts "slept"
end
Thread.pass until thread.stop?
