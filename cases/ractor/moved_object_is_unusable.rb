# The sender loses an object that it moves.
# rules: ractor.messages
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
ractor = Ractor.new { Ractor.receive << 2 }
list = [1]
ractor.send(list, move: true)
begin
  list.size
rescue Ractor::MovedError => e
  p e.class
end
p result(ractor)
