# abort without a message raises a SystemExit with status 1.
# rules: exit.abort
# requires: abort SystemExit
begin
  abort
rescue SystemExit => error
  p error.status, error.message
end
