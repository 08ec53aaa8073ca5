# A warm read sees the variable removed, then supplied by a module.
# rules: dispatch.class-variable-cache
class Box
  @@count = :own
  def self.read
    @@count
  end
end

p Box.read, Box.read
Box.remove_class_variable(:@@count)
begin
  Box.read
rescue NameError => e
  p e.class, e.name
end

module Tool
  @@count = :module
end

Box.include(Tool)
p Box.read
