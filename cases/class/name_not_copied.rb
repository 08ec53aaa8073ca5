# A copy of a class is anonymous and has the original's methods.
# rules: class.naming
class Box
  def size
    1
  end

  def self.kind
    :box
  end
end

copy = Box.dup
p copy.name, copy.new.size, copy.kind
