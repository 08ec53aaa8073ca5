# A stack overflow in a Ractor can be rescued there.
# rules: ractor.result
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
def dive = dive
ractor = Ractor.new do
  dive
rescue SystemStackError => e
  e.class
end
p result(ractor)
