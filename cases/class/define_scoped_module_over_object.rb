# `module Home::Box` meets an ordinary object.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Home
  Box = Object.new
end

begin
  module Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
