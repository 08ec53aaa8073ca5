# Several modules are included from last to first.
# rules: class.mixin-hooks
module One
  def self.included(_)
    p self
  end
end

module Two
  def self.included(_)
    p self
  end
end

class Box
  include One, Two
end

p Box.ancestors.first(3)
