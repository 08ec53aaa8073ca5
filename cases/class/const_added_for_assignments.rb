# Assignment, const_set and reassignment each call the hook with the value in place.
# rules: class.const-added
# editions: classic 3.2+
module Outer
  def self.const_added(name)
    p [name, const_get(name)]
  end
  ONE = 1
end

Outer.const_set("TWO", 2)
Outer::ONE = 3
