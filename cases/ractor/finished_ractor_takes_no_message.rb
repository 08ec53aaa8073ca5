# A Ractor that has ended refuses messages.
# rules: ractor.messages
# requires: Thread Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
ractor = Ractor.new {}
result(ractor)
Thread.pass until Ractor.count == 1
begin
  ractor.send(1)
rescue Ractor::ClosedError => e
  p e.class
end
