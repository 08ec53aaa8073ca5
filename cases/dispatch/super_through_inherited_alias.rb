# An alias made in a subclass does not run the original body twice.
# rules: dispatch.super dispatch.alias
class Top
  def trail
    [:top]
  end
end

class Base < Top
  def trail
    [:base] + super
  end
end

class Box < Base
  alias path trail
end

p Box.new.path
