# Thread.start and Thread.fork are refused as Thread.new is.
# rules: termination.no-new-threads
# requires: Thread sleep
def attempt
  yield
  puts "started"
rescue ThreadError
  puts "refused"
end
thread = Thread.new do
  sleep
ensure
  attempt { Thread.start {} }
  attempt { Thread.fork {} }
end
Thread.pass until thread.stop?
