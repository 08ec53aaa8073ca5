# Finished pieces of an interpolated String survive a collection in to_s.
# rules: gc.temporaries
class Item
  def to_s
    GC.start
    "b" * 3
  end
end
puts "#{"a" * 3}-#{Item.new}-#{Item.new}"
