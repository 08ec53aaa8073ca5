# The finalizer of a suspended Fiber that stays reachable waits for exit.
# rules: finalizer.not-while-reachable finalizer.at-exit
# requires: ObjectSpace.define_finalizer Fiber
# generator: kinds.py
def make
  Fiber.new { Fiber.yield }.tap(&:resume)
end
$object = make
ObjectSpace.define_finalizer($object, proc { |id| p id == $object.__id__ })
GC.start
puts "end"
