# An exception that the main program rescued is not in $!.
# rules: handler.error-info
# requires: at_exit
at_exit { p $! }
begin
  raise "rescued"
rescue RuntimeError
  at_exit { p $! }
end
