# A dying thread can join another, whose value is nil.
# rules: termination.waits-for-threads
# requires: Thread sleep
inner = Thread.new do
  sleep
ensure
  Thread.pass
end
Thread.pass until inner.stop?
outer = Thread.new do
  sleep
ensure
  p inner.value, inner.status
end
Thread.pass until outer.stop?
