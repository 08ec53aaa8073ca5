# Every one of many threads is killed before the finalizers.
# rules: termination.threads-killed termination.waits-for-threads
# requires: Thread Queue ObjectSpace.define_finalizer sleep
killed = Queue.new
threads = Array.new(10) do
  Thread.new { begin; sleep; ensure; killed << true; end }
end
Thread.pass until threads.all?(&:stop?)
ObjectSpace.define_finalizer($kept = Object.new, proc { p killed.size, threads.map(&:status).uniq })
