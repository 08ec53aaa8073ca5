# What a finalizer held can be freed while later finalizers of the same collection still run.
# rules: finalizer.released
# requires: ObjectSpace.define_finalizer ObjectSpace.each_object
class Item; end
$runs = 0
def holding(item)
  proc do
    item
    next unless ($runs += 1) == 25
    GC.start
    p ObjectSpace.each_object(Item) {} < 20
  end
end
owners = Array.new(30) { Object.new }
owners.each { |owner| ObjectSpace.define_finalizer(owner, holding(Item.new)) }
owners.clear
GC.start
