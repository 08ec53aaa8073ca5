# A nested class can inherit from the outer class of the same name.
# rules: class.evaluation-order class.create
class Box
end

module Outer
  class Box < Box
  end
end

p Outer::Box.superclass
