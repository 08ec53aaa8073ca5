# exit raises a SystemExit with status 0 and the message exit.
# rules: exit.exit-raises
# requires: exit SystemExit
begin
  exit
rescue SystemExit => error
  p error.class, error.status, error.message
end
