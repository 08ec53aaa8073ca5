# A module does not keep the classes that include it, and can still be changed afterwards.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
class Item; end
module Mixin; end
20.times { Class.new { include Mixin }.instance_variable_set(:@item, Item.new) }
kept = Class.new { include Mixin }
GC.start
Mixin.send(:define_method, :late) { :late }
p ObjectSpace.each_object(Item) {} < 10, kept.new.late
