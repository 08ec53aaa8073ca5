# An object with no singleton_class method can still be opened.
# rules: class.singleton-open
blank = BasicObject.new
class << blank
  p superclass
  def size
    1
  end
end

p blank.size
