# A required and a rest parameter, bound through an implicit super.
# rules: arguments.super arguments.positional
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
  def take(a, *rest) = [a, rest]
end
class Child < Base
  def take(a, *rest) = super
end
report('') { Child.new.take() }
report('1') { Child.new.take(1) }
report('1, 2, 3') { Child.new.take(1, 2, 3) }
report('[1, 2]') { Child.new.take([1, 2]) }
report('*[1], 2, *[3]') { Child.new.take(*[1], 2, *[3]) }
report('1, k: 2') { Child.new.take(1, k: 2) }
report('1, **{}') { Child.new.take(1, **{}) }
