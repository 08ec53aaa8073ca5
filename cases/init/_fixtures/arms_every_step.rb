trap("EXIT") { puts "EXIT trap" }
at_exit { puts "handler" }
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  puts "thread"
end
Thread.pass until thread.stop?
