# A handler keeps the locals of a thread that has ended and been collected.
# rules: handler.closure handler.kept-alive
# requires: at_exit Thread
Thread.new do
  words = ["thread", "local"]
  at_exit { p words }
  nil
end.join
GC.start
