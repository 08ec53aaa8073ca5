# SIGINT during the wait ends an ensure clause that would block for ever.
# rules: termination.signal-while-waiting
# requires: Thread ObjectSpace.define_finalizer sleep
# editions: 3.1+
# signal: INT after blocked
$stdout.sync = true
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  puts "blocked"
  sleep
  puts "never"
end
Thread.pass until thread.stop?
