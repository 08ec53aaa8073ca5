# The hook runs before the body of a new class or module, and not on reopening.
# rules: class.const-added
module Outer
  def self.const_added(name)
    p name
  end

  class Box
    puts "class body"
  end

  module Tool
    puts "module body"
  end

  class Box
  end
end
