# A handler registered by a thread that termination kills never runs.
# rules: handler.registered-too-late
# requires: at_exit Thread sleep
thread = Thread.new do
  sleep
ensure
  p at_exit { puts "never" }.class
end
Thread.pass until thread.stop?
