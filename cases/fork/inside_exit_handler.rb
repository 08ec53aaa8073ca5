# A child forked by a handler runs the remaining handlers, but not that one again.
# rules: fork.exit-handlers
# requires: fork Process.wait at_exit
role = "parent"
at_exit { puts "remaining handler in #{role}" }
at_exit do
  puts "forking handler"
  Process.wait(fork { role = "child" })
end
