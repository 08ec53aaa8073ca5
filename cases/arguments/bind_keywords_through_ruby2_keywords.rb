# A required and an optional keyword, bound through a method_missing marked with ruby2_keywords.
# rules: arguments.ruby2-keywords arguments.keywords
# requires: Module#ruby2_keywords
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
  def take(k:, l: :l) = [k, l]
end
class Proxy
  ruby2_keywords def method_missing(name, *all, &block) = Base.new.take(*all, &block)
end
report('') { Proxy.new.relay() }
report('k: 1') { Proxy.new.relay(k: 1) }
report('l: 2, k: 1') { Proxy.new.relay(l: 2, k: 1) }
report('l: 2') { Proxy.new.relay(l: 2) }
report('k: 1, m: 3') { Proxy.new.relay(k: 1, m: 3) }
report('{ k: 1 }') { Proxy.new.relay({ k: 1 }) }
report('**{ k: 1 }, l: 2') { Proxy.new.relay(**{ k: 1 }, l: 2) }
report('0, k: 1') { Proxy.new.relay(0, k: 1) }
