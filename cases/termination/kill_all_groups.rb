# Threads of every ThreadGroup are killed.
# rules: termination.threads-killed
# requires: Thread sleep ThreadGroup
thread = Thread.new do
  sleep
ensure
  puts "killed"
end
Thread.pass until thread.stop?
ThreadGroup.new.add(thread).enclose
