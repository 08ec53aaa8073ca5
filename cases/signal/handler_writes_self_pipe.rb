# A handler can wake a read by writing to the pipe.
# rules: signal.blocked-main
# requires: trap IO.pipe
# signal: USR1 after ready
$stdout.sync = true
reader, writer = IO.pipe
trap("USR1") { writer.puts "woken" }
puts "ready"
puts reader.gets
