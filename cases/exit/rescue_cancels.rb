# Rescuing SystemExit cancels the exit and its status.
# rules: exit.cancel
# requires: exit SystemExit
begin
  exit 3
rescue SystemExit
  puts "rescued"
end
puts "still running"
