# A Ractor gets its arguments, is its block's self, and hands back a value.
# rules: ractor.result
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
p result(Ractor.new(2, 3, name: "adder") { |a, b| [a + b, self == Ractor.current, name] })
