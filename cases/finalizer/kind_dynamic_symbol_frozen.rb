# Being always frozen, a Symbol made at run time takes no finalizer.
# rules: finalizer.frozen
# requires: ObjectSpace.define_finalizer
# generator: kinds.py
def make
  ("made" + "_later").to_sym
end
$object = make
begin
  ObjectSpace.define_finalizer($object, proc { puts "finalizer" })
rescue => error
  p error.class
end
