# A class method does not call method_added, on the class or on its singleton class.
# rules: class.singleton-method-hooks
class Box
  def self.method_added(name)
    p [:class, name]
  end

  class << self
    def self.method_added(name)
      p [:singleton, name]
    end

    def build
    end
  end

  def size
  end
end
