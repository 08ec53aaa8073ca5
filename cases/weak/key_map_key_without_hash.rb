# A BasicObject, which has no hash, cannot be a key.
# rules: weak.key-map-lookup
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
begin
  ObjectSpace::WeakKeyMap.new[BasicObject.new] = 1
  puts "no error"
rescue => error
  p error.class
end
