# __method__ is the original name and __callee__ the one that was called.
# rules: dispatch.alias
class Box
  def size
    [__method__, __callee__]
  end
  alias length size
  alias count length
end

p Box.new.size, Box.new.count
