# An alias of an inherited method ignores its later redefinition.
# rules: dispatch.alias
class Base
  def size
    :old
  end
end

class Box < Base
  alias length size
end

class Base
  def size
    :new
  end
end

p Box.new.length, Box.new.size
