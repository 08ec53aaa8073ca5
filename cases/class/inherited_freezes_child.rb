# A hook that freezes the class makes the body's first def fail.
# rules: class.inherited class.frozen
class Base
  def self.inherited(child)
    child.freeze
  end
end

begin
  class Box < Base
    puts "body"
    def size
    end
  end
rescue FrozenError => e
  p e.class
end
