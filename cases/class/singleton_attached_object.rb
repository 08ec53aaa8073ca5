# A singleton class knows its object, and an ordinary class has none.
# rules: class.singleton-open
# requires: Class#attached_object
# editions: classic 3.2+
class Box
  class << self
    p attached_object
  end
end

begin
  Box.attached_object
rescue TypeError => e
  p e.class
end
