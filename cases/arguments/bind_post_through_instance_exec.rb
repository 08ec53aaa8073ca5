# Required parameters after optional and rest ones, bound through instance_exec.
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
take = proc { |a = :a, *rest, y, z| [a, rest, y, z] }
report('1') { instance_exec(1, &take) }
report('1, 2') { instance_exec(1, 2, &take) }
report('1, 2, 3') { instance_exec(1, 2, 3, &take) }
report('1, *[2, 3, 4], 5') { instance_exec(1, *[2, 3, 4], 5, &take) }
report('[1, 2, 3]') { instance_exec([1, 2, 3], &take) }
report('1, k: 2') { instance_exec(1, k: 2, &take) }
