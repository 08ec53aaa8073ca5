# An error out of a killed thread's ensure reaches its joiner, with no cause.
# rules: thread.dying
# requires: Thread Exception#cause sleep
thread = Thread.new do
  sleep
ensure
  raise "from ensure"
end
Thread.pass until thread.stop?
begin
  thread.kill.join
rescue => e
  p e.message, e.cause, thread.status
end
