# All threads that wait for one thread get its value.
# rules: thread.value
# requires: Thread Queue
gate = Queue.new
target = Thread.new { gate.pop }
joiners = Array.new(3) { Thread.new { target.value } }
Thread.pass until joiners.all?(&:stop?)
gate << :done
p joiners.map(&:value)
