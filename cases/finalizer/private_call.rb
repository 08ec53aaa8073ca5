# A private call method is accepted and run.
# rules: finalizer.private-call
# requires: ObjectSpace.define_finalizer
class Cleaner
  private
  def call(_)
    puts "called"
  end
end
begin
  ObjectSpace.define_finalizer($object = Object.new, Cleaner.new)
  puts "no error"
rescue => error
  p error.class
end
