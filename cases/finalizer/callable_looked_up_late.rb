# A call method redefined after registration is the one that runs.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
class Cleaner
  def call(_)
    puts "old"
  end
end
ObjectSpace.define_finalizer($object = Object.new, Cleaner.new)
Cleaner.send(:define_method, :call) { |_| puts "new" }
