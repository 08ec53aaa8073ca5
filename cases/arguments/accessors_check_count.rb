# Attribute methods are as strict as written ones.
# rules: arguments.count
class Box
  attr_accessor :item
end
[[:item, 1], [:item=], [:item=, 1, 2]].each do |call|
  Box.new.send(*call)
  puts "accepted"
rescue ArgumentError => e
  p e.class
end
