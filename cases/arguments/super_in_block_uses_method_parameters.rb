# A block's own parameters do not affect implicit super.
# rules: arguments.super
class Base
  def take(a) = a
end
class Child < Base
  def take(a) = [:shadow].map { |a| super }
end
p Child.new.take(:method)
