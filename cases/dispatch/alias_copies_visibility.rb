# An alias starts with the original's visibility and then has its own.
# rules: dispatch.alias
class Box
  private def size
    1
  end
  alias length size
end

p Box.new.respond_to?(:length)
class Box
  public :length
end

p Box.new.length, Box.new.respond_to?(:size)
