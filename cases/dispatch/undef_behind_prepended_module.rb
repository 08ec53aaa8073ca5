# Undefining in a class leaves a prepended method in front.
# rules: dispatch.remove-undef
module Front
  def size
    :front
  end
end

class Box
  def size
    :box
  end
  prepend Front
  undef_method :size
end

p Box.new.size
