# A module's method binds anywhere and a class's does not.
# rules: dispatch.method-objects
module Tool
  def me
    self
  end
end

class Box
  def me
    self
  end
end

p Tool.instance_method(:me).bind(7).call
begin
  Box.instance_method(:me).bind(7)
rescue TypeError => e
  p e.class
end
