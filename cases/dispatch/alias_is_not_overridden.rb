# A subclass's override of the old name does not reach the alias.
# rules: dispatch.alias
class Base
  def size
    :base
  end
  alias length size
end

class Box < Base
  def size
    :box
  end
end

p Box.new.length
