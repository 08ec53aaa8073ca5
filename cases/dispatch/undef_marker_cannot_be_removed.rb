# The marker is not a method, but defining and removing one clears it.
# rules: dispatch.remove-undef
class Base
  def size
    :base
  end
end

class Box < Base
  undef_method :size
end

begin
  Box.remove_method(:size)
rescue NameError => e
  p e.class
end

class Box
  def size
  end
  remove_method :size
end

p Box.new.size
