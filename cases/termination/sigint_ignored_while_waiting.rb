# In classic, SIGINT during the wait lets the ensure clause finish.
# rules: termination.signal-while-waiting
# requires: Thread Process ObjectSpace.define_finalizer sleep
# editions: classic
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  Process.kill("INT", Process.pid)
  50.times { Thread.pass }
  puts "ensure finished"
end
Thread.pass until thread.stop?
