# A bound superclass method runs without dispatch, and its own calls dispatch.
# rules: dispatch.method-objects
class Base
  def size
    [:base, unit]
  end

  def unit
    :base
  end
end

class Box < Base
  def size
    :box
  end

  def unit
    :box
  end
end

p Base.instance_method(:size).bind(Box.new).call
