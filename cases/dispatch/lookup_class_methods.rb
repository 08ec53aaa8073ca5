# A class's calls go through its own and its parent's singleton classes, then Class.
# rules: dispatch.lookup-order
module Extra
  def trail
    [:extended] + super
  end
end

class Class
  def trail
    [:class]
  end
end

class Base
  def self.trail
    [:base] + super
  end
end

class Box < Base
  extend Extra
end

p Box.trail
