# A class keeps its anonymous superclass and mixins alive.
# rules: gc.references
def make
  mixin = Module.new { define_method(:mixed) { :mixed } }
  base = Class.new { define_method(:based) { :based } }
  Class.new(base) { include mixin }
end
leaf = make
GC.start
p leaf.new.mixed, leaf.new.based
