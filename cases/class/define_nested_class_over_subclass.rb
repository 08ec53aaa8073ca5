# `class Box` in `class Home` meets a subclass of Base.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Base
end

class Home
  class Box < Base
    @mark = :earlier
  end
end

begin
  class Home
    class Box
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
