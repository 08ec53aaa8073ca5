# A break that leaves class_eval puts self and the target of def back.
# rules: unwinding.builtin-state unwinding.break
# generator: leave.py
class Box; end
result = Box.class_eval do
  def inside; end
  break :broken
end
p result
def outside; end
p self, Box.instance_methods(false)
