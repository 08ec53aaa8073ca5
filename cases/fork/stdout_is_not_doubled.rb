# Buffered standard output is written before the fork.
# rules: fork.standard-streams-flushed
# requires: fork Process.wait
print "once "
Process.wait(fork { print "child " })
puts "parent"
