# A required and an optional keyword, bound through instance_exec.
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
take = proc { |k:, l: :l| [k, l] }
report('') { instance_exec(&take) }
report('k: 1') { instance_exec(k: 1, &take) }
report('l: 2, k: 1') { instance_exec(l: 2, k: 1, &take) }
report('l: 2') { instance_exec(l: 2, &take) }
report('k: 1, m: 3') { instance_exec(k: 1, m: 3, &take) }
report('{ k: 1 }') { instance_exec({ k: 1 }, &take) }
report('**{ k: 1 }, l: 2') { instance_exec(**{ k: 1 }, l: 2, &take) }
report('0, k: 1') { instance_exec(0, k: 1, &take) }
