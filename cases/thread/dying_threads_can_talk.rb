# Threads killed at shutdown can still hand work to each other.
# rules: thread.shutdown-kill
# requires: Thread Queue sleep
queue = Queue.new
consumer = Thread.new do
  sleep
ensure
  puts queue.pop
end
producer = Thread.new do
  sleep
ensure
  queue << "handed over"
end
Thread.pass until consumer.stop? && producer.stop?
