# A module's super finds a method added to the module behind it.
# rules: dispatch.super-cache
module Back
end

module Front
  def size
    [:front, super]
  end
end

class Base
  def size
    :base
  end
end

class Box < Base
  include Back
  include Front
end

2.times { p Box.new.size }
module Back
  def size
    :back
  end
end

p Box.new.size
