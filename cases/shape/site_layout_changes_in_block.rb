# A method rereads its variables after a block has rearranged them.
# rules: shape.site-cache
class Box
  def run
    @a = 1
    @b = 2
    yield self
    [@a, @b]
  end
end

2.times { p Box.new.run {} }
p Box.new.run { |box| box.remove_instance_variable(:@a) }
