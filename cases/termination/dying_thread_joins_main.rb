# A dying thread's join on the main thread is refused.
# rules: termination.main-thread-dead
# requires: Thread sleep
thread = Thread.new do
  sleep
ensure
  begin
    Thread.main.join
  rescue ThreadError => error
    p error.class
  end
end
Thread.pass until thread.stop?
