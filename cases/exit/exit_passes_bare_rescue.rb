# A rescue without a class does not stop exit.
# rules: exit.exit-raises
# requires: exit
begin
  exit 3 rescue puts "never"
rescue
  puts "never"
end
