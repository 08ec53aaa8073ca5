# An error from Process._fork reaches the caller, and no child is made.
# rules: fork.hook
# requires: fork Process._fork
def Process._fork = raise("refused")
begin
  fork { puts "never" }
rescue => e
  puts e.message
end
