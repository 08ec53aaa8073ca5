# The finalizer of a finished Thread that stays reachable waits for exit.
# rules: finalizer.not-while-reachable finalizer.at-exit
# requires: ObjectSpace.define_finalizer Thread
# generator: kinds.py
def make
  Thread.new {}.join
end
$object = make
ObjectSpace.define_finalizer($object, proc { |id| p id == $object.__id__ })
GC.start
puts "end"
