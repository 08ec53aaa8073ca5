# TERM from the parent lets the child clean up before it dies.
# rules: fork.child-status
# requires: Process.kill fork Process.wait at_exit sleep IO.pipe
reader, writer = IO.pipe
pid = fork do
  at_exit { puts "at_exit" }
  writer.puts "ready"
  sleep
ensure
  puts "ensure"
end
reader.gets
Process.kill("TERM", pid)
p Process.wait2(pid)[1].termsig
