# Whether the dup of a Hash gets its finalizer.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
# generator: kinds.py
def make
  { key: 1 }
end
$original = make
ObjectSpace.define_finalizer($original, proc { |id| p id == $copy.__id__ })
$copy = $original.dup
ObjectSpace.undefine_finalizer($original)
puts "end"
