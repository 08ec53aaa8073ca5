# A parameter and **nil, bound through instance_exec.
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
take = proc { |a, **nil| [a] }
report('1') { instance_exec(1, &take) }
report('k: 1') { instance_exec(k: 1, &take) }
report('{ k: 1 }') { instance_exec({ k: 1 }, &take) }
report('1, **{}') { instance_exec(1, **{}, &take) }
report('1, k: 2') { instance_exec(1, k: 2, &take) }
