# A throw that leaves class_eval puts self and the target of def back.
# rules: unwinding.builtin-state unwinding.throw
# requires: catch
# generator: leave.py
class Box; end
result = catch(:out) do
  Box.class_eval do
    def inside; end
    throw :out, :thrown
  end
  :fell_through
end
p result
def outside; end
p self, Box.instance_methods(false)
