# A major collection frees what used to be the last of many instance variables.
# rules: gc.start-frees-garbage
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
holders.each { |holder| holder.send(:remove_instance_variable, :@slot) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
