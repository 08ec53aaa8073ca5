# A frozen class can be subclassed, and the subclass is not frozen.
# rules: class.superclass-type
class Base
end

Base.freeze
class Box < Base
  def size
  end
end

p Box.frozen?
