# A copy keeps cycles and repeated references.
# rules: ractor.messages
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
leaf = "leaf".dup
list = [leaf, leaf]
list << list
p result(Ractor.new(list) { |copy| [copy[0].equal?(copy[1]), copy[2].equal?(copy)] })
