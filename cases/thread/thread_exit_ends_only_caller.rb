# Thread.exit ends the current thread at once and leaves the process alone.
# rules: thread.kill
# requires: Thread
thread = Thread.new do
  Thread.exit
  puts "never"
ensure
  puts "ensure"
end
p thread.value
