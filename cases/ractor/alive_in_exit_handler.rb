# An exit handler can still talk to a Ractor.
# rules: ractor.at-termination
# requires: Ractor at_exit
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
ractor = Ractor.new { Ractor.receive + 1 }
at_exit do
  ractor.send(1)
  p result(ractor)
end
