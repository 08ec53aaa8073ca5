# Being always frozen, a Range takes no finalizer.
# rules: finalizer.frozen
# requires: ObjectSpace.define_finalizer
# generator: kinds.py
def make
  Range.new(1, 2)
end
$object = make
begin
  ObjectSpace.define_finalizer($object, proc { puts "finalizer" })
rescue => error
  p error.class
end
