# A new object inherits no instance variables from a freed one.
# rules: gc.garbage-may-be-freed
# requires: ObjectSpace.each_object ivars_on_builtins
class Item; end
20.times { ("a" * 2).instance_variable_set(:@mark, Item.new) }
GC.start
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 20
p Array.new(100) { "b" * 2 }.any? { |text| text.instance_variable_defined?(:@mark) }
