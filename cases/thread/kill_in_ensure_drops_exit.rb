# A SystemExit in flight is lost when its ensure clause is killed.
# rules: thread.kill-inside-ensure
# requires: Thread exit sleep
thread = Thread.new do
  exit 9
ensure
  sleep
end
Thread.pass until thread.stop?
thread.kill.join
puts "main goes on"
