# An exception that leaves class_eval puts self and the target of def back.
# rules: unwinding.builtin-state unwinding.raise
# generator: leave.py
class Box; end
begin
  Box.class_eval do
    def inside; end
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
def outside; end
p self, Box.instance_methods(false)
