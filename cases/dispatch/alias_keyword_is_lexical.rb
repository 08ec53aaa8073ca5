# In a class method, alias acts on the enclosing class and alias_method on self.
# rules: dispatch.alias
class Base
  def size
  end

  def self.rename
    alias by_keyword size
    alias_method :by_method, :size
  end
end

class Box < Base
  rename
end

p Base.instance_methods(false).sort, Box.instance_methods(false)
