# A private override does not let the call fall through to a public method.
# rules: dispatch.private
class Base
  def size
    1
  end
end

class Box < Base
  private def size
    2
  end
end

begin
  Box.new.size
rescue NoMethodError => e
  p e.class, e.name
end
