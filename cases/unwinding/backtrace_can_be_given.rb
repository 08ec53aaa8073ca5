# A third argument of raise is the backtrace.
# rules: unwinding.backtrace
begin
  raise IOError, "x", ["given:1"]
rescue => e
  p e.backtrace
end
