# Removal uncovers the inherited method and undefinition hides it.
# rules: dispatch.remove-undef
class Base
  def size
    :base
  end
end

class Box < Base
  def size
    :box
  end
  remove_method :size
end

p Box.new.size
Box.undef_method(:size)
begin
  Box.new.size
rescue NoMethodError => e
  p e.class, e.name
end

p Base.new.size
