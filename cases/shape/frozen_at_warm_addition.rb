# An attribute writer that has added to empty objects refuses a frozen empty one.
# rules: shape.frozen
class Box
  attr_writer :size
end

[Box.new, Box.new, Box.new.freeze].each do |box|
  begin
    box.size = 1
  rescue FrozenError => e
    p e.class
  end
  p box.instance_variables
end
