# The finalizer of a Proc that stays reachable waits for exit.
# rules: finalizer.not-while-reachable finalizer.at-exit
# requires: ObjectSpace.define_finalizer
# generator: kinds.py
def make
  proc {}
end
$object = make
ObjectSpace.define_finalizer($object, proc { |id| p id == $object.__id__ })
GC.start
puts "end"
