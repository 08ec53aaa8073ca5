# A definition does not ask const_missing for its own name.
# rules: class.create
module Outer
  def self.const_missing(name)
    p name
  end

  class Box
  end
end

class Outer::Other
end

p Outer.constants.sort
