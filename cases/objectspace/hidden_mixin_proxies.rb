# Including and prepending a module adds nothing to the classes and modules.
# rules: objectspace.skips-hidden
# requires: ObjectSpace.each_object
class Item; end
module Mixin; end
class Front
  prepend Mixin
end
Item.include(Mixin)
names = []
ObjectSpace.each_object(Module) { |found| names << found.name if found <= Mixin }
p names.sort
