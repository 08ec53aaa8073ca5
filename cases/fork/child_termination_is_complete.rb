# A child goes through trap, handlers, threads and finalizers in the usual order.
# rules: fork.finalizers
# requires: Thread trap fork Process.wait at_exit ObjectSpace.define_finalizer sleep
Process.wait(fork do
  ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
  thread = Thread.new do
    sleep
  ensure
    puts "thread"
  end
  Thread.pass until thread.stop?
  at_exit { puts "handler" }
  trap("EXIT") { puts "trap" }
end)
