# One write site adds the variable to some objects and updates it in others.
# rules: shape.site-cache
class Box
  attr_accessor :other
  def put(value)
    @size = value
  end

  def all
    [@size, @other]
  end
end

fresh = Box.new
used = Box.new
used.other = :kept
[fresh, used, fresh, used].each_with_index { |box, n| box.put(n) }
p fresh.all, used.all
