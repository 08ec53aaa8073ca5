# Each step sees what the earlier ones wrote.
# rules: termination.order
# requires: at_exit trap Thread ObjectSpace.define_finalizer sleep
log = [:main]
trap("EXIT") { log << :trap }
at_exit { log << :handler }
thread = Thread.new do
  sleep
ensure
  log << :thread
end
Thread.pass until thread.stop?
ObjectSpace.define_finalizer($kept = Object.new, proc { p log })
