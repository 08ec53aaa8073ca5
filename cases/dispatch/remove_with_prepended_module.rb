# Removal acts on the class's own method, not on a prepended one.
# rules: dispatch.remove-undef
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
  def size
    :box
  end
  prepend Front
  remove_method :size
end

p Box.new.size
