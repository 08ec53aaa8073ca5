# The EPIPE from syswrite, write_nonblock or close on standard output is an ordinary error.
# rules: exit.broken-pipe exit.failure
# requires: own_executable IO.pipe spawn
require "rbconfig"
reader, writer = IO.pipe
reader.close
["STDOUT.syswrite(:lost)", "STDOUT.write_nonblock(:lost)", "print :lost; STDOUT.close"].each do |source|
  Process.wait(spawn(RbConfig.ruby, "--disable-gems", "-e", source, out: writer, err: File::NULL))
  p $?.exitstatus
end
