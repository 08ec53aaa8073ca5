# A module included in the subclass first appears twice, and super visits both.
# rules: dispatch.mixin-chain dispatch.super
module Tool
  def trail
    [:tool] + super
  end
end

class Top
  def trail
    []
  end
end

class Base < Top
end

class Box < Base
  include Tool
end

Base.include(Tool)
p Box.new.trail
