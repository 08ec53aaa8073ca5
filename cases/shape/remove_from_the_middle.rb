# Removing one variable keeps those on both sides, at warm sites too.
# rules: shape.remove
class Box
  def initialize
    @a = 1
    @b = 2
    @c = 3
  end

  def all
    [@a, @b, @c]
  end
end

box = Box.new
p box.all, box.remove_instance_variable(:@b), box.all, Box.new.all
