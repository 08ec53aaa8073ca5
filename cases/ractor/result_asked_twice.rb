# A second request for the result repeats it or raises, by edition.
# rules: ractor.result
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
ractor = Ractor.new { :done }
p result(ractor)
begin
  p result(ractor)
rescue Ractor::ClosedError => e
  p e.class
end
