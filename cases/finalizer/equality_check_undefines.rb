# A finalizer's == may remove the object's finalizers and collect while duplicates are being looked for.
# rules: finalizer.duplicates
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
# editions: 3.1+
class Quiet
  def call(id); end

  def ==(other)
    ObjectSpace.undefine_finalizer(KEPT) if $armed
    GC.start
    Array.new(20) { |n| [n, n, n] }
    false
  end
end
KEPT = Object.new
2.times { ObjectSpace.define_finalizer(KEPT, Quiet.new) }
$armed = true
p ObjectSpace.define_finalizer(KEPT, Quiet.new).size
