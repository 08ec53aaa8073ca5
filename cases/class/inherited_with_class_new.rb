# With Class.new the hook sees an anonymous class, before the block.
# rules: class.inherited
class Base
  def self.inherited(child)
    p child.name
  end
end

Box = Class.new(Base) { puts "block" }
