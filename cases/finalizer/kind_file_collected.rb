# The finalizer of an open File runs once after a collection, with its id.
# rules: finalizer.start-runs-pending finalizer.argument finalizer.runs-once
# requires: ObjectSpace.define_finalizer File
# generator: kinds.py
def make
  File.open(__FILE__)
end
finalized = []
finalizer = proc { |id| finalized << id }
objects = Array.new(20) { make }
ids = objects.map { |object| object.__id__ }
objects.each { |object| ObjectSpace.define_finalizer(object, finalizer) }
objects.clear
2.times { GC.start }
p finalized.size > 10, finalized - ids, finalized.uniq == finalized
