# A thread that is still in its ensure clause from an earlier kill is killed again.
# rules: termination.killed-again
# requires: Thread ObjectSpace.define_finalizer sleep
thread = Thread.new do
  sleep
ensure
  $dying = true
  sleep
  puts "never"
end
Thread.pass until thread.stop?
thread.kill
Thread.pass until $dying
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
