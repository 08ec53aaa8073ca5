# The name is looked up after the superclass expression has run.
# rules: class.evaluation-order
class Box < (class Box; def early; end; end; Object)
  p instance_methods(false)
end
