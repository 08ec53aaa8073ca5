# Whether the dup of an open File gets its finalizer.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer File
# generator: kinds.py
def make
  File.open(__FILE__)
end
$original = make
ObjectSpace.define_finalizer($original, proc { |id| p id == $copy.__id__ })
$copy = $original.dup
ObjectSpace.undefine_finalizer($original)
puts "end"
