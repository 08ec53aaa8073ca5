# Messages queue up in the order sent, through a collection.
# rules: ractor.messages
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
ractor = Ractor.new { Array.new(3) { Ractor.receive } }
ractor.send("a" * 2).send("b" * 2)
GC.start
ractor.send("c" * 2)
p result(ractor)
