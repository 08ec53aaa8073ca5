# $@ reads and writes the current error's backtrace.
# rules: unwinding.error-info
# requires: error_global
p $@
begin
  raise "x"
rescue => e
  p $@ == e.backtrace
  $@ = ["replaced:1"]
  p e.backtrace
end
