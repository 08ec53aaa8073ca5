# Implicit super passes a destructured argument whole.
# rules: arguments.super
class Base
  def take(pair) = pair
end
class Child < Base
  def take((a, b))
    a = :changed
    super
  end
end
p Child.new.take([1, 2, 3])
