# An inherited class method reads each class's own variable.
# rules: shape.other-holders
class Base
  @size = :base
  def self.size
    @size
  end
end

class Box < Base
end

p Base.size, Box.size
class Box
  @other = 0
  @size = :box
end

p Base.size, Box.size
