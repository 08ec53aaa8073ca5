# Define_method needs explicit arguments for super.
# rules: dispatch.super-errors
class Base
  def size
    1
  end
end

class Box < Base
  define_method(:size) { super }
end

begin
  Box.new.size
rescue RuntimeError => e
  p e.class
end
