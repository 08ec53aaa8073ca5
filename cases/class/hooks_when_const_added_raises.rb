# An exception from const_added skips inherited and the body.
# rules: class.hook-order
# editions: classic 3.2+
class Base
  def self.inherited(_)
    puts "inherited"
  end
end

module Outer
  def self.const_added(_)
    raise "refused"
  end
end

begin
  class Outer::Box < Base
    puts "body"
  end
rescue RuntimeError => e
  p e.class
end
