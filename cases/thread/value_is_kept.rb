# A finished thread keeps its block's value through collections.
# rules: thread.value
# requires: Thread
thread = Thread.new(2, 3) { |a, b| "x" * a * b }
p thread.join == thread
GC.start
p thread.value, thread.value.equal?(thread.value)
