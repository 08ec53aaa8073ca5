# A live thread is not collected, even if nothing refers to it.
# rules: thread.value
# requires: Thread Queue
gate = Queue.new
result = Queue.new
Thread.new("a" * 3) { |text| gate.pop; result << text }
GC.start
gate << true
p result.pop
