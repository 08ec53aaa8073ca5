# Every step runs although each one before it raised.
# rules: termination.steps-are-isolated
# requires: at_exit trap Thread ObjectSpace.define_finalizer sleep
trap("EXIT") { puts "EXIT trap"; raise "failure" }
at_exit { puts "handler"; raise "failure" }
thread = Thread.new do
  sleep
ensure
  puts "thread"
  raise "failure"
end
Thread.pass until thread.stop?
finalizer = proc do
  puts "finalizer"
  raise "failure"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
raise "failure"
