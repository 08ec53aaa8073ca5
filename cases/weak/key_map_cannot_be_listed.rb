# There is no way to iterate or count.
# rules: weak.key-map-exists
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
p map.is_a?(Enumerable), [:each, :keys, :values, :size].select { |name| map.respond_to?(name) }
