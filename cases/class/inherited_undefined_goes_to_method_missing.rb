# With the hook undefined, the call goes to method_missing.
# rules: class.inherited
class Base
  class << self
    undef_method :inherited
    def method_missing(name, child)
      p [name, child]
    end
  end
end

class Box < Base
end
