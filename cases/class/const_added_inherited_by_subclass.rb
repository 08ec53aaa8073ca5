# A subclass inherits the hook, and include does not call it.
# rules: class.const-added
# editions: classic 3.2+
module Limits
  MAX = 1
end

class Base
  def self.const_added(name)
    p [self, name]
  end
end

class Box < Base
  include Limits
  SIZE = 2
end
