# `class Box < Base` in `class Home` meets nil.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Base
end

class Home
  Box = nil
end

begin
  class Home
    class Box < Base
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
