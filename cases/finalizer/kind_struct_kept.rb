# The finalizer of a Struct that stays reachable waits for exit.
# rules: finalizer.not-while-reachable finalizer.at-exit
# requires: ObjectSpace.define_finalizer Struct
# generator: kinds.py
def make
  Struct.new(:slot).new
end
$object = make
ObjectSpace.define_finalizer($object, proc { |id| p id == $object.__id__ })
GC.start
puts "end"
