# A class defined in a Class.new block goes to the enclosing lexical scope.
# rules: class.lexical-scope
holder = Class.new do
  class Part
  end

  def own
  end
end

p Part, holder.constants(false), holder.instance_methods(false)
