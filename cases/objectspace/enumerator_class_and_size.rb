# The Enumerator has no size.
# rules: objectspace.enumerator
# requires: ObjectSpace.each_object
class Item; end
walk = ObjectSpace.each_object(Item)
p walk.class, walk.size
