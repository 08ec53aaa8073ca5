# `module Box` meets nil.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Object
  Box = nil
end

begin
  module Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
