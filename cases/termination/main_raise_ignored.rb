# Thread.main.raise from a dying thread changes nothing.
# rules: termination.dying-threads-have-no-say
# requires: Thread ObjectSpace.define_finalizer sleep
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  Thread.main.raise "ignored"
  puts "thread goes on"
end
Thread.pass until thread.stop?
