# Whether the dup of a Struct gets its finalizer.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer Struct
# generator: kinds.py
def make
  Struct.new(:slot).new
end
$original = make
ObjectSpace.define_finalizer($original, proc { |id| p id == $copy.__id__ })
$copy = $original.dup
ObjectSpace.undefine_finalizer($original)
puts "end"
