# A method two singleton levels up can be called in a subclass's singleton body.
# rules: class.singleton-hierarchy
class Base
end

class Box < Base
end

class << Base
  class << self
    def macro
      self
    end
  end
end

class << Box
  p macro
end
