# Being always frozen, a Float on the heap takes no finalizer.
# rules: finalizer.frozen
# requires: ObjectSpace.define_finalizer
# generator: kinds.py
def make
  1e150 * 1e150
end
$object = make
begin
  ObjectSpace.define_finalizer($object, proc { puts "finalizer" })
rescue => error
  p error.class
end
