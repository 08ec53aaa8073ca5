# The flush goes to whatever $stdout is at the time.
# rules: fork.standard-streams-flushed
# requires: fork Process.wait File
$stdout = File.open("log", "w")
print "once"
Process.wait(fork {})
$stdout.close
$stdout = STDOUT
p File.read("log")
