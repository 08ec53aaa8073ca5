# An exception from outside abandons a running ensure clause and replaces the error in flight.
# rules: thread.raise
# requires: Thread sleep
thread = Thread.new do
  begin
    raise "first"
  ensure
    sleep
    puts "never"
  end
rescue => e
  e.message
end
Thread.pass until thread.stop?
thread.raise "second"
p thread.value
