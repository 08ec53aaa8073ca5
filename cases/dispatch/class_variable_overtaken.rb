# A warm read raises once the superclass has the same variable.
# rules: dispatch.class-variable-cache
class Base
end

class Box < Base
  @@count = 1
  def self.read
    @@count
  end
end

p Box.read, Box.read
class Base
  @@count = 2
end

begin
  Box.read
rescue RuntimeError => e
  p e.class
end
