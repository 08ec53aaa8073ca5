# A signal's trap runs on the main thread during the wait.
# rules: termination.trap-while-waiting
# requires: trap Thread Queue Process sleep
trapped = Queue.new
trap("USR1") { trapped << (Thread.current == Thread.main) }
thread = Thread.new do
  sleep
ensure
  Process.kill("USR1", Process.pid)
  Thread.pass while trapped.empty?
  p trapped.pop
end
Thread.pass until thread.stop?
