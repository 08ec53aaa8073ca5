# A parameter and **nil, bound through an implicit super.
# rules: arguments.super arguments.keywords-are-not-hashes
# requires: no_keywords_parameter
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
  def take(a, **nil) = [a]
end
class Child < Base
  def take(a, **nil) = super
end
report('1') { Child.new.take(1) }
report('k: 1') { Child.new.take(k: 1) }
report('{ k: 1 }') { Child.new.take({ k: 1 }) }
report('1, **{}') { Child.new.take(1, **{}) }
report('1, k: 2') { Child.new.take(1, k: 2) }
