# `class ::Box` in `module Elsewhere` meets a private constant.
# rules: class.private-constant
# requires: Module#private_constant
# generator: cases/class/_generators/definitions.py
class Object
  class Box
    @mark = :earlier
  end
  private_constant :Box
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
