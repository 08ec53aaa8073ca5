# A finalizer that holds its object can use it.
# rules: finalizer.at-exit
# requires: ObjectSpace.define_finalizer
def make
  list = ["a" * 2, { key: "b" * 2 }]
  ObjectSpace.define_finalizer(list, proc { p list[0], list[1][:key] })
end
make
GC.start
