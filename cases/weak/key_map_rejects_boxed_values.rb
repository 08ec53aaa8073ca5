# Heap numbers and run-time Symbols are refused like immediates.
# rules: weak.key-map-numbers-and-symbols
# requires: ObjectSpace::WeakKeyMap big_integer
# editions: 3.3+
map = ObjectSpace::WeakKeyMap.new
[1.5, 1e300, 2**70, :name, ("made" + "_later").to_sym].each do |key|
  begin
    map[key] = :value
    puts "no error"
  rescue => error
    p error.class
  end
end
