# A def inside a method defines an instance method of the enclosing class.
# rules: class.lexical-scope
class Box
  def self.install
    def extra
    end
  end
end

p Box.instance_methods(false)
Box.install
p Box.instance_methods(false)
