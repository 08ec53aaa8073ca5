# An optional parameter and a keyword, bound through a method_missing marked with ruby2_keywords.
# rules: arguments.ruby2-keywords arguments.keywords-are-not-hashes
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
  def take(a, b = :b, k: :k) = [a, b, k]
end
class Proxy
  ruby2_keywords def method_missing(name, *all, &block) = Base.new.take(*all, &block)
end
report('1') { Proxy.new.relay(1) }
report('1, k: 2') { Proxy.new.relay(1, k: 2) }
report('1, { k: 2 }') { Proxy.new.relay(1, { k: 2 }) }
report('1, { k: 2 }, k: 3') { Proxy.new.relay(1, { k: 2 }, k: 3) }
report('k: 1') { Proxy.new.relay(k: 1) }
report('1, "k" => 2') { Proxy.new.relay(1, "k" => 2) }
report('*[1, { k: 2 }]') { Proxy.new.relay(*[1, { k: 2 }]) }
