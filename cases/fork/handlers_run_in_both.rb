# An inherited handler runs in the child, after the child's own, and again in the parent.
# rules: fork.exit-handlers
# requires: fork Process.wait at_exit
role = "parent"
at_exit { puts "inherited handler in #{role}" }
Process.wait(fork do
  role = "child"
  at_exit { puts "own handler" }
end)
