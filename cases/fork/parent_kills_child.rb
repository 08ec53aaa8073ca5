# KILL from the parent runs nothing in the child.
# rules: fork.child-status
# requires: Process.kill fork Process.wait at_exit sleep IO.pipe
$stdout.sync = true
reader, writer = IO.pipe
pid = fork do
  at_exit { puts "never" }
  writer.puts "ready"
  sleep
ensure
  puts "never"
end
reader.gets
Process.kill("KILL", pid)
p Process.wait2(pid)[1].termsig
