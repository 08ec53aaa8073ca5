# The main thread is still the only one after a collection.
# rules: gc.no-hidden-thread
# requires: Thread
20.times { Object.new }
GC.start
p Thread.list == [Thread.main]
