# A child does not inherit its parent's children.
# rules: fork.last-status
# requires: fork Process.wait exit
first = fork { exit 3 }
second = fork do
  Process.wait(first)
rescue Errno::ECHILD => e
  p e.class
end
Process.wait(second)
p Process.wait2(first)[1].exitstatus
