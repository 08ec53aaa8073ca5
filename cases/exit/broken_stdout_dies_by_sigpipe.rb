# A write to a standard output that nobody reads ends the process by SIGPIPE, without a report.
# rules: exit.broken-pipe
# requires: own_executable IO.pipe spawn
# stderr: \A\Z
require "rbconfig"
reader, writer = IO.pipe
reader.close
child = spawn(RbConfig.ruby, "--disable-gems", "-e", "STDOUT.sync = true; print :lost", out: writer)
Process.wait(child)
p $?.termsig == Signal.list["PIPE"]
