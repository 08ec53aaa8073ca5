# A required and an optional keyword, bound through yield.
# rules: arguments.procs-adapt arguments.keywords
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
  report('') { yield() }
  report('k: 1') { yield(k: 1) }
  report('l: 2, k: 1') { yield(l: 2, k: 1) }
  report('l: 2') { yield(l: 2) }
  report('k: 1, m: 3') { yield(k: 1, m: 3) }
  report('{ k: 1 }') { yield({ k: 1 }) }
  report('**{ k: 1 }, l: 2') { yield(**{ k: 1 }, l: 2) }
  report('0, k: 1') { yield(0, k: 1) }
end
run { |k:, l: :l| [k, l] }
