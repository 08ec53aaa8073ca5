# Immediates cannot be stored as keys.
# rules: weak.key-map-collectable-keys
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
[1, nil, true].each do |key|
  begin
    map[key] = :value
    puts "no error"
  rescue => error
    p error.class
  end
end
