# A signal sent by another thread is handled by the main thread.
# rules: signal.main-thread
# requires: Thread trap Process.kill
trap("USR1") { $thread = Thread.current }
Thread.new { Process.kill("USR1", Process.pid) }.join
Thread.pass until $thread
p $thread == Thread.main
