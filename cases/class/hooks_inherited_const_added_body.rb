# The two hooks run in a fixed order before the body.
# rules: class.hook-order
class Base
  def self.inherited(_)
    puts "inherited"
  end
end

module Outer
  def self.const_added(_)
    puts "const_added"
  end

  class Box < Base
    puts "body"
  end
end
