# trap refuses what names no signal.
# rules: signal.names
# requires: trap
["NOPE", "term", 9999, -1, nil].each do |name|
  trap(name) {}
  puts "accepted"
rescue ArgumentError => e
  p [name, e.class]
end
