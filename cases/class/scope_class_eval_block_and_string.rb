# Only the string form of class_eval changes the constant base.
# rules: class.lexical-scope
class Box
end

Box.class_eval do
  class FromBlock
  end
end

Box.class_eval("class FromString; end")
p Box.constants, Object.const_defined?(:FromBlock)
