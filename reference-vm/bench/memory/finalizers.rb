# A million finalizers that wait while much is allocated, and then another million that run early.
$finalized = 0
FINALIZER = proc { $finalized += 1 }

def watched = Object.new.tap { |object| ObjectSpace.define_finalizer(object, FINALIZER) }

kept = Array.new(1_000_000) { watched }
10_000_000.times { |index| [index] }
1_000_000.times { watched }
kept.clear
GC.start
p $finalized > 1_999_000
