# exit in an ensure clause replaces the status.
# rules: exit.cancel
# requires: exit
begin
  exit 3
ensure
  exit 4
end
