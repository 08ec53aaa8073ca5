# retry runs a body again after it called exit.
# rules: exit.cancel
# requires: exit SystemExit
attempt = 0
begin
  exit attempt += 1
rescue SystemExit
  attempt < 3 ? retry : raise
end
