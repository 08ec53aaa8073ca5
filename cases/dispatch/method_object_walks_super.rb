# Owner and super_method follow the lookup order.
# rules: dispatch.method-objects
module Front
  def size
  end
end

class Base
  def size
  end
end

class Box < Base
  prepend Front
  def size
  end
end

found = Box.new.method(:size)
while found
  p found.owner
  found = found.super_method
end
