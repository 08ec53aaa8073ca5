# The finalizer of a String that stays reachable waits for exit.
# rules: finalizer.not-while-reachable finalizer.at-exit
# requires: ObjectSpace.define_finalizer
# generator: kinds.py
def make
  "a" * 2
end
$object = make
ObjectSpace.define_finalizer($object, proc { |id| p id == $object.__id__ })
GC.start
puts "end"
