# A class's singleton class matches the class and its descendants.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
class Base; end
class Middle < Base; end
class Leaf < Middle; end
names = []
ObjectSpace.each_object(Middle.singleton_class) { |found| names << found.name }
p names.sort
