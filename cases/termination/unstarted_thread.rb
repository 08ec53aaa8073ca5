# A thread made on the last line may run or be killed before its first line.
# rules: termination.thread-order
# requires: Thread ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { p $ran })
Thread.new { $ran = true }
