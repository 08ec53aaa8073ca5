# A global assigned through an alias is a root under both names.
# rules: gc.roots
# requires: ObjectSpace.each_object global_alias
class Item; end
alias $other $item
1.times { $other = Item.new; nil }
GC.start
p ObjectSpace.each_object(Item) {}, $item.class
