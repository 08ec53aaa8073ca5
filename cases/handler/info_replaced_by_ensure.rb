# $! is the exception of the last ensure clause that raised.
# rules: handler.error-info
# requires: at_exit exit
at_exit { p $!.message }
begin
  exit 3
ensure
  raise "from ensure"
end
