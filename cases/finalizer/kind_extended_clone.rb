# Whether the clone of an extended object gets its finalizer.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
# generator: kinds.py
def make
  Object.new.extend(Comparable)
end
$original = make
ObjectSpace.define_finalizer($original, proc { |id| p id == $copy.__id__ })
$copy = $original.clone
ObjectSpace.undefine_finalizer($original)
puts "end"
