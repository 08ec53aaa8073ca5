# A superclass expression that removes the constant makes the definition create a class.
# rules: class.evaluation-order
class Box
  def old
  end
end

class Box < Object.send(:remove_const, :Box)
end

p Box.instance_methods(false), Box.superclass.instance_methods(false)
