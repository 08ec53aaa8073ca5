# A signal ignored by the parent cannot end the child.
# rules: fork.traps
# requires: trap Process.kill fork Process.wait IO.pipe
trap("TERM", "IGNORE")
reader, writer = IO.pipe
pid = fork { reader.gets; puts "alive" }
Process.kill("TERM", pid)
writer.puts
Process.wait(pid)
p $?.exitstatus
