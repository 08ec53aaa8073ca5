# With nothing to raise again, raise makes a RuntimeError.
# rules: unwinding.raise
begin
  raise
rescue => e
  p e.class
end
