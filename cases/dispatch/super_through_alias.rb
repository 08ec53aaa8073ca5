# Super in an aliased method looks for the original name.
# rules: dispatch.super dispatch.alias
class Base
  def size
    :size
  end

  def length
    :length
  end
end

class Box < Base
  def size
    super
  end
  alias length size
end

p Box.new.length
