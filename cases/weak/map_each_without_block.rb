# Each iterator needs a block.
# rules: weak.map-needs-block
# requires: ObjectSpace::WeakMap
map = ObjectSpace::WeakMap.new
map[1] = 1
[:each, :each_key, :each_value].each do |name|
  begin
    map.send(name)
    puts "no error"
  rescue => error
    p error.class
  end
end
