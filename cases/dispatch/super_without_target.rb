# Super with no target goes to method_missing.
# rules: dispatch.super
class Box
  def size(_)
    super
  end
end

begin
  Box.new.size(1)
rescue NoMethodError => e
  p e.class, e.name
end

class Box
  def method_missing(*call)
    call
  end
end

p Box.new.size(1)
