# A minor collection frees a young object that was briefly the last of many instance variables in an old holder.
# rules: gc.minor-and-major
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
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
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.send(:remove_instance_variable, :@slot) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
