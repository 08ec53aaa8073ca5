# When the parent's method goes, the subclass has nothing to call.
# rules: dispatch.visibility-change
class Base
  private def size
    1
  end
end

class Box < Base
  public :size
end

def read(box)
  box.size
end

p read(Box.new)
Base.remove_method(:size)
begin
  read(Box.new)
rescue NoMethodError => e
  p e.class, e.name
end
