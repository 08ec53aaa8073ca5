# Empty parentheses drop the arguments but not the block.
# rules: arguments.super
class Base
  def take(*all) = [all, block_given? && yield]
end
class Child < Base
  def take(a) = [super(), super(&nil), super { :other }]
end
p(Child.new.take(1) { :block })
