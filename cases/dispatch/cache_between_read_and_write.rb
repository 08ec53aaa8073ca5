# A compound assignment looks up the writer after its right side has run.
# rules: dispatch.call-cache
class Box
  def size
    1
  end

  def size=(value)
    p [:old, value]
  end
end

box = Box.new
3.times { |n| box.size += (Box.define_method(:size=) { |value| p [:new, value] } if n == 2; n) }
