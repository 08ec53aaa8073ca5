# abort has written to $stderr by the time that it is rescued.
# rules: exit.abort
# requires: abort SystemExit
$stderr = $stdout
begin
  abort "stopped"
rescue SystemExit => error
  p error.message
end
