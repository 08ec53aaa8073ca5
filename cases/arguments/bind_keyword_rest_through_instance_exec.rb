# A rest and a keyword rest parameter, bound through instance_exec.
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
take = proc { |*rest, k: :k, **more| [rest, k, more] }
report('') { instance_exec(&take) }
report('1, m: 2, k: 3') { instance_exec(1, m: 2, k: 3, &take) }
report('"k" => 1') { instance_exec("k" => 1, &take) }
report('{ k: 1 }') { instance_exec({ k: 1 }, &take) }
report('{ k: 1 }, **{}') { instance_exec({ k: 1 }, **{}, &take) }
report('*[1], **{ m: 2 }, n: 3') { instance_exec(*[1], **{ m: 2 }, n: 3, &take) }
