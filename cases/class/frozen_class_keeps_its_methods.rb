# A frozen class refuses removal, undefinition and aliasing.
# rules: class.frozen
class Box
  def size
    1
  end
  freeze
end

begin
  Box.remove_method(:size)
rescue FrozenError => e
  p e.class
end

begin
  Box.undef_method(:size)
rescue FrozenError => e
  p e.class
end

begin
  Box.alias_method(:length, :size)
rescue FrozenError => e
  p e.class
end

p Box.new.size
