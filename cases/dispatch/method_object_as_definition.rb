# A method defined from an UnboundMethod keeps that body under its new name.
# rules: dispatch.method-objects
module Tool
  def size
    :old
  end
end

class Box
  define_method(:length, Tool.instance_method(:size))
end

module Tool
  def size
    :new
  end
end

p Box.new.length
