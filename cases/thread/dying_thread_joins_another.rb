# A thread killed at shutdown can wait for another one.
# rules: thread.shutdown-kill
# requires: Thread sleep
worker = Thread.new do
  sleep
ensure
  puts "worker"
end
supervisor = Thread.new do
  sleep
ensure
  worker.join
  puts "supervisor"
end
Thread.pass until worker.stop? && supervisor.stop?
