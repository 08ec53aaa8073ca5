# Rescuing an error that replaced the kill lets the thread go on.
# rules: thread.kill-once
# requires: Thread sleep
thread = Thread.new do
  begin
    sleep
  ensure
    raise "replaces kill"
  end
rescue
  :survived
end
Thread.pass until thread.stop?
p thread.kill.value
