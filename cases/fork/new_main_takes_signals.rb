# The child's handlers run on the thread that forked.
# rules: fork.one-thread
# requires: Thread trap Process.kill fork Process.wait
trap("USR1") { $thread = Thread.current }
Thread.new do
  Process.wait(fork do
    Process.kill("USR1", Process.pid)
    Thread.pass until $thread
    p $thread == Thread.current
  end)
end.join
