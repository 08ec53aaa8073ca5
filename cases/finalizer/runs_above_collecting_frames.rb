# The collecting method is on the finalizer's stack.
# rules: finalizer.collecting-thread
# requires: ObjectSpace.define_finalizer caller
GC.disable
seen = []
finalizer = proc { seen << caller.any? { |line| line.include?("tidy_up") } }
def tidy_up
  GC.start
end
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
tidy_up
p seen.uniq
