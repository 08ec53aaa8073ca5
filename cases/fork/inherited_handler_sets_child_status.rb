# An inherited handler sees the child's error and can replace its status.
# rules: fork.exit-handlers
# requires: fork Process.wait at_exit exit error_global
at_exit do
  p $!&.message
  exit 5 if $!
end
Process.wait(fork { raise "in child" })
p $?.exitstatus
