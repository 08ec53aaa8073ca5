# An inherited method cannot be removed, and an unknown one cannot be undefined.
# rules: dispatch.remove-undef
class Base
  def size
  end
end

class Box < Base
end

begin
  Box.remove_method(:size)
rescue NameError => e
  p e.class, e.name
end

begin
  Box.undef_method(:absent)
rescue NameError => e
  p e.class
end
