# A private hook is called, and super reaches one from an extended module.
# rules: class.inherited
module Registry
  def inherited(child)
    p [:registry, child]
    super
  end
end

class Base
  extend Registry
  class << self
    private
    def inherited(child)
      p [:base, child]
      super
    end
  end
end

class Box < Base
end
