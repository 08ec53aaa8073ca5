# A handler registered after the fork is the parent's alone.
# rules: fork.exit-handlers
# requires: fork Process.wait at_exit IO.pipe
reader, writer = IO.pipe
pid = fork { reader.gets; puts "child ends" }
at_exit { puts "handler" }
writer.puts
Process.wait(pid)
puts "parent ends"
