# A given Hash is filled, keeps its other keys, and is returned.
# rules: gc.stat
# requires: GC.stat
given = { mine: 1, count: :stale }
p GC.stat(given).equal?(given), given[:mine], given[:count].class
