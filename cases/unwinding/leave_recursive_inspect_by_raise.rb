# An exception that leaves Array#inspect clears its guard against recursion.
# rules: unwinding.builtin-state unwinding.raise
# generator: leave.py
class Item
  def inspect = $hook ? $hook.call : "item"
end
LIST = [Item.new]
def inspect_list(&hook)
  $hook = hook
  LIST.inspect
end
begin
  inspect_list do
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
$hook = nil
p LIST
