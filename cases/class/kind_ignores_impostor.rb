# An object that claims to be a class is still refused.
# rules: class.wrong-kind
Box = Object.new
def Box.is_a?(_)
  true
end

def Box.class
  Class
end

begin
  class Box
  end
rescue TypeError => e
  p e.class
end
