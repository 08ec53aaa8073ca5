# Other threads are untouched while the handlers run.
# rules: termination.threads-killed termination.order
# requires: at_exit exit Thread sleep
thread = Thread.new do
  sleep
ensure
  puts "killed"
end
Thread.pass until thread.stop?
at_exit { p thread.status }
exit 3
