# A child with a block does not run the ensure around the fork.
# rules: fork.two-forms
# requires: fork Process.wait
begin
  Process.wait(fork { puts "child" })
ensure
  puts "ensure"
end
