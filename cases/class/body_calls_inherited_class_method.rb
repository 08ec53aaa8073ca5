# A body can call a private class method that it inherits.
# rules: class.body-self
class Base
  class << self
    private
    def field(name)
      p [self, name]
    end
  end
end

class Box < Base
  field :size
end
