# Implicit super sees reassigned parameters and evaluated defaults.
# rules: arguments.super
class Base
  def take(*all, **keywords) = [all, keywords.to_a]
end
class Child < Base
  def take(a, b = :default, *rest, k: :key, **more)
    a = :changed
    rest = [:new]
    more[:added] = 1
    super
  end
end
all, keywords = Child.new.take(1)
p all, keywords.sort
