# A kill that leaves class_eval puts self and the target of def back.
# rules: unwinding.builtin-state unwinding.ensure-runs
# requires: Thread
# generator: leave.py
class Box; end
thread = Thread.new do
  Box.class_eval do
    def inside; end
    Thread.current.kill
  end
  :fell_through
ensure
  def outside; end
  p self, Box.instance_methods(false)
end
p thread.value
