# An object whose respond_to? denies call is refused.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
class Shy
  def call(_)
    puts "called"
  end
  def respond_to?(*)
    false
  end
end
begin
  ObjectSpace.define_finalizer($object = Object.new, Shy.new)
  puts "no error"
rescue => error
  p error.class
end
