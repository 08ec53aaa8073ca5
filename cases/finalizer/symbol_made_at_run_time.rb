# Where frozen objects may have finalizers, those of a Symbol made at run time run when it is freed, unless removed.
# rules: finalizer.start-runs-pending finalizer.frozen finalizer.undefine
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
# editions: classic
LOG = []
def note(word)
  proc { LOG << word }
end
def litter(n)
  ObjectSpace.define_finalizer("kept#{n}".to_sym, note(:kept))
  ObjectSpace.define_finalizer(symbol = "removed#{n}".to_sym, note(:removed))
  ObjectSpace.undefine_finalizer(symbol)
  nil
end
LIVE = "live#{LOG.size}".to_sym
ObjectSpace.define_finalizer(LIVE, note(:live))
20.times { |n| litter(n) }
2.times { GC.start }
p LOG.include?(:kept), (LOG - [:kept]).empty?
