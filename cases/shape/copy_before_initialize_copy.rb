# Initialize_copy sees the variables, and may add to them before a clone is frozen.
# rules: shape.copy
class Box
  attr_reader :extra
  def initialize
    @size = 1
  end

  def initialize_copy(_)
    @extra = @size + 1
  end
end

copy = Box.new.freeze.clone
p copy.extra, copy.frozen?
