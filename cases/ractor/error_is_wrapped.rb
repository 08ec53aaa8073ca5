# A Ractor's error reaches the waiter inside a RemoteError.
# rules: ractor.result
# requires: Ractor Exception#cause
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
ractor = Ractor.new { raise IOError, "inside" }
begin
  result(ractor)
rescue Ractor::RemoteError => e
  p e.cause.class, e.cause.message, e.ractor == ractor
end
