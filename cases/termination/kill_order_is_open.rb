# Two threads may die in either order.
# rules: termination.thread-order
# requires: Thread Queue ObjectSpace.define_finalizer sleep
log = Queue.new
older = Thread.new do
  sleep
ensure
  log << :older
end
Thread.pass until older.stop?
newer = Thread.new do
  sleep
ensure
  log << :newer
end
Thread.pass until newer.stop?
ObjectSpace.define_finalizer($kept = Object.new, proc { p [log.pop, log.pop] })
