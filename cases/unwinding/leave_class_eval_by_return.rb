# A return that leaves class_eval puts self and the target of def back.
# rules: unwinding.builtin-state unwinding.return
# generator: leave.py
class Box; end
def run
  Box.class_eval do
    def inside; end
    return :returned
  end
  :fell_through
end
p run
def outside; end
p self, Box.instance_methods(false)
