# Private writers and operators work on self, in compound assignment too.
# rules: dispatch.private
class Box
  def try
    self.size = 1
    self.size += 1
    self[0] ||= 5
    p size, self + 1
  end
  private
  attr_accessor :size
  def [](_)
    nil
  end

  def []=(_, value)
    p value
  end

  def +(other)
    other
  end
end

Box.new.try
