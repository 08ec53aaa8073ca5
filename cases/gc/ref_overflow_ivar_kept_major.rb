# A major collection keeps the last of many instance variables.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
class Wide
  def initialize
    90.times { |n| instance_variable_set("@filler#{n}", n) }
  end
end
def store(holder, item)
  holder.instance_variable_set(:@slot, item)
end
holders = Array.new(20) { Wide.new }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.instance_variable_get(:@slot).is_a?(Item) }
