# A thread that never blocks is killed.
# rules: termination.threads-killed
# requires: Thread Queue
started = Queue.new
Thread.new do
  started << true
  nil while true
ensure
  puts "killed"
end
started.pop
