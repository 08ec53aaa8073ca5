# An object held by another's finalizer is finalized after it, by a later collection.
# rules: finalizer.released
# requires: ObjectSpace.define_finalizer
logs = Array.new(20) { [] }
def note(log, name, held = nil)
  proc { log << name; held }
end
def litter(log)
  ObjectSpace.define_finalizer(inner = Object.new, note(log, :inner))
  ObjectSpace.define_finalizer(Object.new, note(log, :outer, inner))
  nil
end
logs.each { |log| litter(log) }
3.times { GC.start }
p logs.select { |log| log.size == 2 }.uniq
