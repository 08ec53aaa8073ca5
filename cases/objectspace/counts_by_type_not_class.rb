# Instances of subclasses count under the built-in type.
# rules: objectspace.count-objects
# requires: Struct ObjectSpace.count_objects
class Text < String; end
class List < Array; end
Pair = Struct.new(:left, :right)
GC.start
GC.disable
before = ObjectSpace.count_objects
$objects = Array.new(100) { [Text.new, List.new, Pair.new] }
after = ObjectSpace.count_objects
[:T_STRING, :T_ARRAY, :T_STRUCT, :T_OBJECT].each { |key| p after.fetch(key, 0) - before.fetch(key, 0) >= 100 }
