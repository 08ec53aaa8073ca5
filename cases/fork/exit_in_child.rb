# exit in the child runs its ensure and sets only its status.
# rules: fork.child-status
# requires: fork Process.wait exit
pid = fork do
  exit 7
ensure
  puts "ensure"
end
p Process.wait2(pid)[1].exitstatus
