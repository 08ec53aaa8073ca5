# A Ractor changes only its own deep copy of an argument.
# rules: ractor.messages
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
list = ["a".dup]
p result(Ractor.new(list) { |copy| copy[0] << "b"; copy }), list
