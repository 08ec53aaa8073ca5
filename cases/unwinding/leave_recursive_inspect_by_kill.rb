# A kill that leaves Array#inspect clears its guard against recursion.
# rules: unwinding.builtin-state unwinding.ensure-runs
# requires: Thread
# generator: leave.py
class Item
  def inspect = $hook ? $hook.call : "item"
end
LIST = [Item.new]
def inspect_list(&hook)
  $hook = hook
  LIST.inspect
end
thread = Thread.new do
  inspect_list do
    Thread.current.kill
  end
  :fell_through
ensure
  $hook = nil
  p LIST
end
p thread.value
