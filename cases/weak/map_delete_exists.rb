# WeakMap has delete.
# rules: weak.map-delete
# requires: ObjectSpace::WeakMap
p ObjectSpace::WeakMap.method_defined?(:delete)
