# A reused Hash is overwritten, not added to.
# rules: objectspace.count-objects-argument
# requires: ObjectSpace.count_objects
GC.start
GC.disable
given = ObjectSpace.count_objects
first = given[:T_MODULE]
p ObjectSpace.count_objects(given)[:T_MODULE] == first
