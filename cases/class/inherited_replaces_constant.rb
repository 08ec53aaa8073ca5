# The body runs in the created class even if the hook replaces the constant.
# rules: class.inherited
class Base
  def self.inherited(_)
    Object.send(:remove_const, :Box)
    Object.const_set(:Box, :replaced)
  end
end

class Box < Base
  p superclass, Box
end
