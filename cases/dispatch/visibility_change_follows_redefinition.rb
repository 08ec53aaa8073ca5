# The subclass follows a later redefinition in the parent.
# rules: dispatch.visibility-change
class Base
  private def size
    :old
  end
end

class Box < Base
  public :size
end

def read(box)
  box.size
end

p read(Box.new), read(Box.new)
class Base
  private def size
    :new
  end
end

p read(Box.new)
