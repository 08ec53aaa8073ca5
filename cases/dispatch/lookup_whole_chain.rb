# Every kind of ancestor takes its place in one chain.
# rules: dispatch.lookup-order dispatch.super
module Extended
  def trail
    [:extended] + super
  end
end

module Front
  def trail
    [:prepended] + super
  end
end

module Back
  def trail
    [:included] + super
  end
end

class Base
  def trail
    [:superclass]
  end
end

class Box < Base
  include Back
  prepend Front
  def trail
    [:class] + super
  end
end

box = Box.new.extend(Extended)
def box.trail
  [:singleton] + super
end

p box.trail
