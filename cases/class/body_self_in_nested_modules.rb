# Each nested body has its own self.
# rules: class.body-self
module Outer
  p self
  module Inner
    p self
  end
  p self
end
