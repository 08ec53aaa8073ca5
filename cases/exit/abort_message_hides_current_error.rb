# abort with a message does not report the exception in $!.
# rules: exit.abort-reports-error
# requires: abort
$stderr = $stdout
begin
  raise IOError, "being handled"
rescue IOError
  abort "stopped"
end
