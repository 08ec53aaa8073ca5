# Module matches classes and modules, and Class only classes.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
class Item; end
module Mixin; end
[Module, Class].each do |filter|
  found = []
  ObjectSpace.each_object(filter) { |object| found << object.name if Item.equal?(object) || Mixin.equal?(object) }
  p found.sort
end
