# Termination does not call Thread#kill or Thread#join.
# rules: termination.threads-killed
# requires: Thread sleep
class Thread
  def kill = puts("redefined kill")
  def join(*) = puts("redefined join")
end
thread = Thread.new do
  sleep
ensure
  puts "killed"
end
Thread.pass until thread.stop?
