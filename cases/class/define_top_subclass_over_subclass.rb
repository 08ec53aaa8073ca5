# `class Box < Base` meets a subclass of Base.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  class Box < Base
    @mark = :earlier
  end
end

begin
  class Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
