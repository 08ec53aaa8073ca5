# Making many small objects starts a collection.
# rules: gc.allocation-collects
# requires: GC.count
# timing: gc
before = GC.count
1000.times { 2000.times { Object.new } if GC.count == before }
p GC.count > before
