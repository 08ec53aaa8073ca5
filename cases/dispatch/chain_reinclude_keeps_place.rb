# Including a module again does not move it forward.
# rules: dispatch.mixin-chain
module One
  def size
    1
  end
end

module Two
  def size
    2
  end
end

class Box
  include One
  include Two
  include One
end

p Box.new.size
