# exit in an ensure clause turns a failure into a silent success.
# rules: exit.cancel
# requires: exit
$stderr = $stdout
begin
  raise "failure"
ensure
  exit
end
