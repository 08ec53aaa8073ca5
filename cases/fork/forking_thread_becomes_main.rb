# A thread that forks is the child's main thread.
# rules: fork.one-thread
# requires: Thread fork Process.wait
old_main = Thread.main
Thread.new do
  forker = Thread.current
  Process.wait(fork { p [Thread.main == forker, Thread.current == forker, old_main.alive?] })
end.join
