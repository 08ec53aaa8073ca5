# exit passes through a built-in method that called back into Ruby.
# rules: exit.exit-raises
# requires: exit
class Item
  def <=>(other) = exit(3)
end
[Item.new, Item.new].sort
puts "never"
