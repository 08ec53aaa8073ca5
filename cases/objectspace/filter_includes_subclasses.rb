# Instances of subclasses match, and those of a superclass do not.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
class Base; end
class Middle < Base; end
class Leaf < Middle; end
$objects = [Base.new, Middle.new, Leaf.new]
p [Base, Middle, Leaf].map { |filter| ObjectSpace.each_object(filter) {} }
