# `class ::Box < Base` in `module Elsewhere` meets nil.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  Box = nil
end

begin
  module Elsewhere
    class ::Box < Base
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
