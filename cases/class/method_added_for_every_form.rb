# Every way of defining a method calls the hook.
# rules: class.method-hooks
class Box
  def self.method_added(name)
    p name
  end

  def plain
  end
  define_method(:block) {}
  attr_accessor :size
  alias second plain
  alias_method :third, :plain
end
