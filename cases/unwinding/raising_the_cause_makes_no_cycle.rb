# Unwrapping an error by raising its cause does not link the two both ways.
# rules: unwinding.cause
# requires: Exception#cause
begin
  begin
    (raise "inner") rescue raise "wrapper"
  rescue => wrapper
    raise wrapper.cause
  end
rescue => e
  p e.message, e.cause
end
