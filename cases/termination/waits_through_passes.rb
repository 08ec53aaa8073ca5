# Termination waits for an ensure clause that gives up the processor, even after an error.
# rules: termination.waits-for-threads
# requires: Thread sleep
thread = Thread.new do
  sleep
ensure
  20.times { Thread.pass }
  puts "finished"
end
Thread.pass until thread.stop?
raise "failure"
