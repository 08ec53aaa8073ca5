# Two Ractors that intern the same text get one Symbol.
# rules: ractor.global-changes
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
ractors = Array.new(2) { Ractor.new { ("fresh" + "name").to_sym } }
first, second = ractors.map { |ractor| result(ractor) }
p first.equal?(second)
