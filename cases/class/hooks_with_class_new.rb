# With Class.new the constant is assigned last, in every edition that has the hook.
# rules: class.hook-order
# editions: classic 3.2+
class Base
  def self.inherited(_)
    puts "inherited"
  end
end

module Outer
  def self.const_added(_)
    puts "const_added"
  end
  Box = Class.new(Base) { puts "block" }
end
