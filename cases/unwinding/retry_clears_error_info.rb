# A new attempt starts without the old error.
# rules: unwinding.error-info
# requires: error_global
attempts = 0
begin
  p $!
  raise "x" if (attempts += 1) < 2
rescue
  retry
end
