# Dispatch does not ask the receiver for its class.
# rules: dispatch.lookup-order
class Other
  def size
    :other
  end
end

class Box
  def class
    Other
  end

  def size
    :box
  end
end

p Box.new.size
