# abort without a message reports the exception in $!.
# rules: exit.abort-reports-error
# requires: abort
# stderr: being handled \(IOError\)
begin
  raise IOError, "being handled"
rescue IOError
  abort
end
