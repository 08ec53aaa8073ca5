# A kill in a rescue clause drops the error being handled.
# rules: thread.kill
# requires: Thread sleep
thread = Thread.new do
  raise "handled"
rescue
  sleep
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value, thread.status
