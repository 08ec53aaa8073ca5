require "delegate"

class Shouting < SimpleDelegator
  def greet(name, mark: "!") = super.upcase
end

Greeter = Struct.new(:word) { def greet(name, mark: ".") = "#{word}, #{name}#{mark}" }
loud = Shouting.new(Greeter.new("hello"))
p loud.greet("you", mark: "?"), loud.word, loud.respond_to?(:word), loud == Greeter.new("hello")
loud.__setobj__(Greeter.new("bye"))
p loud.greet("all"), loud.dup.to_a, loud.method(:word).call, Marshal.load(Marshal.dump(loud)).word

class Bag < DelegateClass(Array)
  def initialize = super([])
  def total = sum
end

bag = Bag.new
bag << 3 << 4
p bag, bag.total, bag.map { it * 2 }, [*bag], Bag.instance_methods.include?(:flatten), bag.freeze.__getobj__.frozen?
begin
  bag.missing
rescue NoMethodError => error
  puts error.message
end
