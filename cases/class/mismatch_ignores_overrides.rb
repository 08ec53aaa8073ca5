# The check calls neither == nor superclass.
# rules: class.superclass-mismatch
class Base
  def self.==(_)
    true
  end
end

class Other
  def self.==(_)
    true
  end
end

class Box < Base
  def self.superclass
    Other
  end
end

begin
  class Box < Other
  end
rescue TypeError => e
  p e.class
end

class Box < Base
  puts "reopened"
end
