# An exception from == reaches the caller, and nothing is added.
# rules: finalizer.duplicates
# requires: ObjectSpace.define_finalizer
class Cleaner
  def ==(other)
    raise IndexError
  end
  def call(_)
    puts "finalizer"
  end
end
ObjectSpace.define_finalizer($object = Object.new, Cleaner.new)
begin
  ObjectSpace.define_finalizer($object, Cleaner.new)
  puts "no error"
rescue => error
  p error.class
end
