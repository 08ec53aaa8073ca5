# A parameter and **nil, bound through yield.
# rules: arguments.procs-adapt arguments.keywords-are-not-hashes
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
def run
  report('1') { yield(1) }
  report('k: 1') { yield(k: 1) }
  report('{ k: 1 }') { yield({ k: 1 }) }
  report('1, **{}') { yield(1, **{}) }
  report('1, k: 2') { yield(1, k: 2) }
end
run { |a, **nil| [a] }
