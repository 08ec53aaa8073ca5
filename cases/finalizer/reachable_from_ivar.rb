# Held by an instance variable of a live object.
# rules: finalizer.not-while-reachable
# requires: ObjectSpace.define_finalizer
FINALIZER = proc { puts "finalizer" }
class Owner
  def initialize
    ObjectSpace.define_finalizer(@part = Object.new, FINALIZER)
  end
end
$owner = Owner.new
GC.start
puts "end"
