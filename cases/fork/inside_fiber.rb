# A child forked in a fiber terminates without returning to the resumer.
# rules: fork.fibers
# requires: Fiber fork Process.wait at_exit
role = "parent"
at_exit { puts "handler in #{role}" }
Fiber.new { Process.wait(fork { role = "child" }) }.resume
puts "resumer in #{role}"
