# `class Home::Box` meets nil.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Home
  Box = nil
end

begin
  class Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
