# An optional and a block parameter, bound through a method_missing marked with ruby2_keywords.
# rules: arguments.ruby2-keywords arguments.block-argument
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
  def take(a = :a, &block) = [a, block && block.call(5)]
end
class Proxy
  ruby2_keywords def method_missing(name, *all, &block) = Base.new.take(*all, &block)
end
report('') { Proxy.new.relay() }
report('&proc { |n| n + 1 }') { Proxy.new.relay(&proc { |n| n + 1 }) }
report('1, &:to_s') { Proxy.new.relay(1, &:to_s) }
report('*[1], &nil') { Proxy.new.relay(*[1], &nil) }
report('k: 1, &:to_s') { Proxy.new.relay(k: 1, &:to_s) }
