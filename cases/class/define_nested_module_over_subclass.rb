# `module Box` in `class Home` meets a subclass of Base.
# rules: class.wrong-kind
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
    module Box
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
