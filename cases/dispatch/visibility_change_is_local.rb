# Making an inherited method public leaves the parent's private.
# rules: dispatch.visibility-change
class Base
  private def size
    1
  end
end

class Box < Base
  public :size
end

p Box.new.size
begin
  Base.new.size
rescue NoMethodError => e
  p e.class, e.name
end
