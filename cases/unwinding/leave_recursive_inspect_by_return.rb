# A return that leaves Array#inspect clears its guard against recursion.
# rules: unwinding.builtin-state unwinding.return
# generator: leave.py
class Item
  def inspect = $hook ? $hook.call : "item"
end
LIST = [Item.new]
def inspect_list(&hook)
  $hook = hook
  LIST.inspect
end
def run
  inspect_list do
    return :returned
  end
  :fell_through
end
p run
$hook = nil
p LIST
