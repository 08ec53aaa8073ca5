# After a Ractor has run, each_object finds the frozen instance only.
# rules: ractor.object-space
# requires: Ractor ObjectSpace.each_object
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
class Item; end
items = [Item.new, Ractor.make_shareable(Item.new)]
p ObjectSpace.each_object(Item) {}
result(Ractor.new {})
p ObjectSpace.each_object(Item) {}
p items.size
