# A module matches instances of classes that include it, directly or not.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
module Inner; end
module Outer
  include Inner
end
$objects = [Class.new { include Inner }.new, Class.new { include Outer }.new]
p ObjectSpace.each_object(Inner) {}, ObjectSpace.each_object(Outer) {}
