# A module prepended to a superclass can be prepended to the subclass too.
# rules: dispatch.mixin-chain
module Front
  def trail
    [:front] + super
  end
end

class Base
  prepend Front
  def trail
    [:base]
  end
end

class Box < Base
  prepend Front
  prepend Front
end

p Box.new.trail
