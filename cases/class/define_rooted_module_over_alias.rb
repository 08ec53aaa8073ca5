# `module ::Box` in `module Elsewhere` meets a second name for a match.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
module Original
  @mark = :earlier
end

class Object
  Box = Original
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
