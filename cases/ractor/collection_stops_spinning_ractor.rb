# A collection finishes while another Ractor loops, and keeps that Ractor's locals.
# rules: ractor.global-changes
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
ractor = Ractor.new do
  kept = ["a" * 2]
  Ractor.main.send(:ready)
  nil until Object.const_defined?(:STOP)
  kept
end
Ractor.receive
GC.start
STOP = true
p result(ractor)
