# Whether the clone of a Method gets its finalizer.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer Kernel#method
# generator: kinds.py
def make
  1.method(:+)
end
$original = make
ObjectSpace.define_finalizer($original, proc { |id| p id == $copy.__id__ })
$copy = $original.clone
ObjectSpace.undefine_finalizer($original)
puts "end"
