# Ractor-local values are shared by its threads and hidden from other Ractors.
# rules: ractor.own-threads
# requires: Thread Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
Ractor.current[:key] = :main
ractor = Ractor.new do
  before = Ractor.current[:key]
  Ractor.current[:key] = :own
  [before, Thread.new { Ractor.current[:key] }.value]
end
p result(ractor), Ractor.current[:key]
