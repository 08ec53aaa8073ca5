# The class exists.
# rules: weak.key-map-exists
p ObjectSpace.const_defined?(:WeakKeyMap)
