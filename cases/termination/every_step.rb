# The steps run in one order, whatever the order in which they were set up.
# rules: termination.order
# requires: at_exit trap Thread ObjectSpace.define_finalizer sleep
at_exit { puts "handler" }
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
trap("EXIT") { puts "EXIT trap" }
thread = Thread.new do
  sleep
ensure
  puts "thread"
end
Thread.pass until thread.stop?
puts "last line"
