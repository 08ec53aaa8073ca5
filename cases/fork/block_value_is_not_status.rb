# A block that finishes gives status 0.
# rules: fork.child-status
# requires: fork Process.wait
Process.wait(fork { 42 })
p $?.exitstatus, $?.success?
