# Whether the clone of a String gets its finalizer.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
# generator: kinds.py
def make
  "a" * 2
end
$original = make
ObjectSpace.define_finalizer($original, proc { |id| p id == $copy.__id__ })
$copy = $original.clone
ObjectSpace.undefine_finalizer($original)
puts "end"
