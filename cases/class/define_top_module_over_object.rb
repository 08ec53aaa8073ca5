# `module Box` meets an ordinary object.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Object
  Box = Object.new
end

begin
  module Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
