# exit inside a rescue clause shows the rescued exception as the cause of $!.
# rules: handler.error-info
# requires: at_exit exit
at_exit { p $!.class, $!.cause }
begin
  raise "original"
rescue RuntimeError
  exit 2
end
