# Errors raised in rescue and ensure clauses link to what they replace.
# rules: unwinding.cause
# requires: Exception#cause
begin
  begin
    raise "first"
  rescue
    raise "second"
  ensure
    raise "third"
  end
rescue => e
  p [e.message, e.cause.message, e.cause.cause.message, e.cause.cause.cause]
end
