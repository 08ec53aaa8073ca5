# `class Box` in `class Home` meets an ordinary object.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Home
  Box = Object.new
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
