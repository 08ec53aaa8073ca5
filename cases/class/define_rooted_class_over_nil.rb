# `class ::Box` in `module Elsewhere` meets nil.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Object
  Box = nil
end

begin
  module Elsewhere
    class ::Box
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
