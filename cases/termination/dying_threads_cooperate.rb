# All threads are told to die before any is waited for, so they can talk to each other.
# rules: termination.waits-for-threads
# requires: Thread Queue sleep
requests = Queue.new
replies = Queue.new
client = Thread.new do
  sleep
ensure
  requests << 21
  p replies.pop
end
Thread.pass until client.stop?
server = Thread.new do
  sleep
ensure
  replies << requests.pop * 2
end
Thread.pass until server.stop?
