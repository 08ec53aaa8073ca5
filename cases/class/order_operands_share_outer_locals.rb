# The operands read and write the enclosing scope's locals.
# rules: class.evaluation-order
home = Module.new
class home::Box < (parent = Class.new)
end

p home::Box.superclass.equal?(parent)
