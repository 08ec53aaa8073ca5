# The body overrides what the hook defined, and can use the rest.
# rules: class.inherited
class Base
  def self.inherited(child)
    child.const_set(:LIMIT, 5)
    child.define_method(:size) { :hook }
  end
end

class Box < Base
  p LIMIT, new.size
  def size
    :body
  end
end

p Box.new.size
