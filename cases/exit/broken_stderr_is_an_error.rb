# A write to a standard error that nobody reads is an ordinary error.
# rules: exit.broken-pipe exit.failure
# requires: own_executable IO.pipe spawn
require "rbconfig"
reader, writer = IO.pipe
reader.close
Process.wait(spawn(RbConfig.ruby, "--disable-gems", "-e", "STDERR.print :lost", err: writer))
p $?.exitstatus
