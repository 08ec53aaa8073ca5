# When both threads are handling errors, the caller's is the cause.
# rules: thread.raise-cause
# requires: Thread Exception#cause sleep
thread = Thread.new do
  begin
    raise "target's"
  rescue
    sleep
  end
rescue => e
  e.cause&.message
end
Thread.pass until thread.stop?
begin
  raise "caller's"
rescue
  thread.raise "sent"
end
p thread.value
