# The innermost body's value passes out through every enclosing definition.
# rules: class.body-value
value = module Outer
  class Box
    class << self
      self
    end
  end
end

p value.equal?(Outer::Box.singleton_class)
