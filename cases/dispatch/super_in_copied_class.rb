# In a copy of a class, super goes through the copy's ancestors.
# rules: dispatch.super
module Extra
  def size
    :extra
  end
end

class Base
  def size
    :base
  end
end

class Box < Base
  def size
    [:box, super]
  end
end

p Box.new.size
copy = Box.dup
copy.include(Extra)
p copy.new.size, Box.new.size
