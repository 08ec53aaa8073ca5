# A scoped reference on something else raises TypeError.
# rules: dispatch.constant-lookup
base = 1
begin
  base::LIMIT
rescue TypeError => e
  p e.class
end
