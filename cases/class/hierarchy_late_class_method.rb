# A subclass inherits a class method that is added afterwards.
# rules: class.singleton-hierarchy
class Base
end

class Box < Base
end

class << Base
  def kind
    self
  end
end

p Box.kind
