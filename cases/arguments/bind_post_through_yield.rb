# Required parameters after optional and rest ones, bound through yield.
# rules: arguments.procs-adapt arguments.positional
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
  report('1, 2') { yield(1, 2) }
  report('1, 2, 3') { yield(1, 2, 3) }
  report('1, *[2, 3, 4], 5') { yield(1, *[2, 3, 4], 5) }
  report('[1, 2, 3]') { yield([1, 2, 3]) }
  report('1, k: 2') { yield(1, k: 2) }
end
run { |a = :a, *rest, y, z| [a, rest, y, z] }
