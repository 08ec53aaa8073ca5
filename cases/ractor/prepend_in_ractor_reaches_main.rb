# The main Ractor's warm call site sees a module prepended by another.
# rules: ractor.global-changes
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
class Box
  def get = :own
end
module Front
  def get = [:front, super]
end
def call_site = Box.new.get
p call_site
result(Ractor.new { Box.prepend(Front) })
p call_site
