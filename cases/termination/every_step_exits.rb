# exit in each step neither skips nor repeats a step.
# rules: termination.steps-are-isolated
# requires: at_exit exit trap Thread ObjectSpace.define_finalizer sleep
trap("EXIT") { puts "EXIT trap"; exit 3 }
at_exit { puts "handler"; exit 3 }
thread = Thread.new do
  sleep
ensure
  puts "thread"
  exit 3
end
Thread.pass until thread.stop?
finalizer = proc do
  puts "finalizer"
  exit 3
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
exit 3
