# A module that arrives through another module or a superclass is not told.
# rules: class.mixin-hooks
module Inner
  def self.included(base)
    p base
  end
end

module Outer
  include Inner
end

class Base
  include Outer
end

class Box < Base
end
