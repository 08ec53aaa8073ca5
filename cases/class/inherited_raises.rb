# When the hook raises, the body is skipped and the class stays, to be reopened.
# rules: class.inherited
class Base
  def self.inherited(_)
    raise "refused"
  end
end

begin
  class Box < Base
    puts "first body"
  end
rescue RuntimeError => e
  p e.class
end

class Box < Base
  puts "second body"
end
