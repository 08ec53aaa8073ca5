# A required and an optional keyword, bound through an implicit super.
# rules: arguments.super arguments.keywords
# generator: bind.py
def show(value)
  return "Hash#{show(value.to_a)}" if value.is_a?(Hash)
  value.is_a?(Array) ? "[#{value.map { |item| show(item) }.join(', ')}]" : value.inspect
end
def report(label)
  puts "(#{label}) gives #{show(yield)}"
rescue ArgumentError
  puts "(#{label}) is refused"
end
class Base
  def take(k:, l: :l) = [k, l]
end
class Child < Base
  def take(k:, l: :l) = super
end
report('') { Child.new.take() }
report('k: 1') { Child.new.take(k: 1) }
report('l: 2, k: 1') { Child.new.take(l: 2, k: 1) }
report('l: 2') { Child.new.take(l: 2) }
report('k: 1, m: 3') { Child.new.take(k: 1, m: 3) }
report('{ k: 1 }') { Child.new.take({ k: 1 }) }
report('**{ k: 1 }, l: 2') { Child.new.take(**{ k: 1 }, l: 2) }
report('0, k: 1') { Child.new.take(0, k: 1) }
