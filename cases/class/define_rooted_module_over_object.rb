# `module ::Box` in `module Elsewhere` meets an ordinary object.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Object
  Box = Object.new
end

begin
  module Elsewhere
    module ::Box
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
