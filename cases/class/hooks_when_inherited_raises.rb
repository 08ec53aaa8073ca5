# An exception from inherited skips the body, after const_added has run.
# rules: class.hook-order
class Base
  def self.inherited(_)
    raise "refused"
  end
end

module Outer
  def self.const_added(_)
    puts "const_added"
  end
end

begin
  class Outer::Box < Base
    puts "body"
  end
rescue RuntimeError => e
  p e.class
end
