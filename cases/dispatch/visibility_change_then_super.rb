# Super from the inherited body goes on from the body's owner.
# rules: dispatch.visibility-change dispatch.super
class Top
  def trail
    [:top]
  end
end

class Base < Top
  private def trail
    [:base] + super
  end
end

class Box < Base
  public :trail
end

p Box.new.trail
