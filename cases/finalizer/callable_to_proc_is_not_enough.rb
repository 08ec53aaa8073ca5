# An argument is not converted with to_proc.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
class Convertible
  def to_proc
    proc { puts "converted" }
  end
end
begin
  ObjectSpace.define_finalizer($object = Object.new, Convertible.new)
  puts "no error"
rescue => error
  p error.class
end
