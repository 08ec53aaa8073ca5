# Being always frozen, a big Integer takes no finalizer.
# rules: finalizer.frozen
# requires: ObjectSpace.define_finalizer big_integer
# generator: kinds.py
def make
  3**70
end
$object = make
begin
  ObjectSpace.define_finalizer($object, proc { puts "finalizer" })
rescue => error
  p error.class
end
