# The interrupted code rescues a handler's error, and the handler can run again.
# rules: signal.handler-leaves
# requires: trap Process.kill sleep
trap("USR1") { raise "from handler" }
2.times do
  Process.kill("USR1", Process.pid)
  sleep
rescue => e
  puts e.message
end
