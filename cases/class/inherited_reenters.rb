# A hook that creates a subclass is called again from within itself.
# rules: class.inherited
class Base
  def self.inherited(child)
    p [:enter, self]
    Class.new(child) if self == Base
    p [:leave, self]
  end
end

class Box < Base
  puts "body"
end
