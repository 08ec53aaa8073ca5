# Defined?(super) follows the arrival and removal of a target.
# rules: dispatch.super dispatch.super-cache
# requires: defined
class Base
end

class Box < Base
  def size
    defined?(super)
  end
end

p Box.new.size
class Base
  def size
  end
end

p Box.new.size
Base.undef_method(:size)
p Box.new.size
