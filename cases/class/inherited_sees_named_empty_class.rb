# The hook sees a class that has its name and constant but no methods yet.
# rules: class.inherited
class Base
  def self.inherited(child)
    p child.name, Object.const_defined?(:Box), child.instance_methods(false)
  end
end

class Box < Base
  def size
  end
end
