# A signal from outside runs every step before it kills the process.
# rules: termination.order
# requires: at_exit trap Thread ObjectSpace.define_finalizer sleep
# signal: TERM after ready
$stdout.sync = true
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  puts "thread"
end
Thread.pass until thread.stop?
at_exit { puts "handler" }
trap("EXIT") { puts "EXIT trap" }
begin
  puts "ready"
  sleep
ensure
  puts "ensure"
end
