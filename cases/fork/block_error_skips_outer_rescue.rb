# An error in the block is not rescued around the fork.
# rules: fork.two-forms
# requires: fork Process.wait
begin
  Process.wait(fork { raise "in child" })
  p $?.exitstatus
rescue
  puts "never"
end
