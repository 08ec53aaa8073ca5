# A throw that leaves Array#inspect clears its guard against recursion.
# rules: unwinding.builtin-state unwinding.throw
# requires: catch
# generator: leave.py
class Item
  def inspect = $hook ? $hook.call : "item"
end
LIST = [Item.new]
def inspect_list(&hook)
  $hook = hook
  LIST.inspect
end
result = catch(:out) do
  inspect_list do
    throw :out, :thrown
  end
  :fell_through
end
p result
$hook = nil
p LIST
