# Waiting in one thread does not set $? in another.
# rules: fork.last-status
# requires: Thread fork Process.wait exit
pid = fork { exit 2 }
p Thread.new { Process.wait(pid); $?.exitstatus }.value
p $?
