# A parameter and **nil, bound through a method made by define_method.
# rules: arguments.lambdas-are-strict arguments.keywords-are-not-hashes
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
class Box
  define_method(:take) { |a, **nil| [a] }
end
report('1') { Box.new.take(1) }
report('k: 1') { Box.new.take(k: 1) }
report('{ k: 1 }') { Box.new.take({ k: 1 }) }
report('1, **{}') { Box.new.take(1, **{}) }
report('1, k: 2') { Box.new.take(1, k: 2) }
