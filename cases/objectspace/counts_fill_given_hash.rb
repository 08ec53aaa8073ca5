# The given Hash is returned, with foreign keys set to 0.
# rules: objectspace.count-objects-argument
# requires: ObjectSpace.count_objects
given = { mine: 5 }
p ObjectSpace.count_objects(given).equal?(given), given[:mine], given[:TOTAL] > 0
