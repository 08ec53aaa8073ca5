# A singleton body inside a method may define a class, once per object.
# rules: class.body-jumps
def build(object)
  class << object
    class Part
    end
    Part
  end
end

one = Object.new
p build(one).equal?(build(one)), build(one).equal?(build(Object.new))
