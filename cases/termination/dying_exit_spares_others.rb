# One dying thread's exit does not end the wait for another.
# rules: termination.dying-threads-have-no-say termination.waits-for-threads
# requires: exit Thread sleep
quitter = Thread.new do
  sleep
ensure
  exit 5
end
Thread.pass until quitter.stop?
patient = Thread.new do
  sleep
ensure
  Thread.pass while quitter.alive?
  sleep 0.01
  puts "finished"
end
Thread.pass until patient.stop?
