# A Ractor that never blocks still sees a redefinition.
# rules: ractor.global-changes
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
def finished? = false
ractor = Ractor.new do
  Ractor.main.send(finished?)
  nil until finished?
  :left_loop
end
p Ractor.receive
def finished? = true
p result(ractor)
