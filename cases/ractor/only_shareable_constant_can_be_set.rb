# A Ractor can publish a shareable constant and no other.
# rules: ractor.constants
# requires: Ractor error_global
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
ractor = Ractor.new do
  Object.const_set(:GOOD, 1)
  Object.const_set(:BAD, []) rescue $!.class
end
p result(ractor), GOOD, Object.const_defined?(:BAD)
