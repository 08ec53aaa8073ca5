# An error whose cause is a SystemExit gives 1.
# rules: exit.failure
# requires: exit SystemExit
begin
  exit 3
rescue SystemExit
  raise "replacement"
end
