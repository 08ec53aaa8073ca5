# A break that leaves Array#inspect clears its guard against recursion.
# rules: unwinding.builtin-state unwinding.break
# generator: leave.py
class Item
  def inspect = $hook ? $hook.call : "item"
end
LIST = [Item.new]
def inspect_list(&hook)
  $hook = hook
  LIST.inspect
end
result = inspect_list do
  break :broken
end
p result
$hook = nil
p LIST
