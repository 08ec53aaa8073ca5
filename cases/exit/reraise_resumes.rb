# Raising the rescued SystemExit again resumes the exit.
# rules: exit.cancel
# requires: exit SystemExit
begin
  exit 3
rescue SystemExit
  puts "rescued"
  raise
end
