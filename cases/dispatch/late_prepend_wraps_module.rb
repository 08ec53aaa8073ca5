# A late prepend wraps the module's method in its includers.
# rules: dispatch.late-mixin
module Tool
  def size
    :tool
  end
end

module Front
  def size
    [:front, super]
  end
end

class Box
  include Tool
end

Tool.prepend(Front)
p Box.new.size, Box.ancestors.first(3)
