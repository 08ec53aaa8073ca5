# A method that is a closure stays in its own Ractor.
# rules: ractor.class-state
# requires: Ractor error_global
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
class Box
  define_method(:get) { 1 }
end
p Box.new.get, result(Ractor.new { Box.new.get rescue $!.class })
