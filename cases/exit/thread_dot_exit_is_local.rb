# Thread.exit in another thread ends only that thread.
# rules: exit.kill-main
# requires: Thread
p Thread.new { Thread.exit }.value
puts "still running"
