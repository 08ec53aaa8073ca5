# An optional and a block parameter, bound through an implicit super.
# rules: arguments.super arguments.block-argument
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
  def take(a = :a, &block) = [a, block && block.call(5)]
end
class Child < Base
  def take(a = :a, &block) = super
end
report('') { Child.new.take() }
report('&proc { |n| n + 1 }') { Child.new.take(&proc { |n| n + 1 }) }
report('1, &:to_s') { Child.new.take(1, &:to_s) }
report('*[1], &nil') { Child.new.take(*[1], &nil) }
report('k: 1, &:to_s') { Child.new.take(k: 1, &:to_s) }
