# Whether the dup of a Binding gets its finalizer.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer Kernel#binding
# generator: kinds.py
def make
  binding
end
$original = make
ObjectSpace.define_finalizer($original, proc { |id| p id == $copy.__id__ })
$copy = $original.dup
ObjectSpace.undefine_finalizer($original)
puts "end"
