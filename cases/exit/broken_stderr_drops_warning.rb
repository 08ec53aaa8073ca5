# A program goes on after a warning to a standard error that nobody reads.
# rules: exit.broken-pipe
# requires: own_executable IO.pipe spawn
require "rbconfig"
reader, writer = IO.pipe
reader.close
Process.wait(spawn(RbConfig.ruby, "--disable-gems", "-e", "warn :lost; exit 5", err: writer))
p $?.exitstatus
