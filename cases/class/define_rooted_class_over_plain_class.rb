# `class ::Box` in `module Elsewhere` meets a class whose superclass is Object.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Object
  class Box
    @mark = :earlier
  end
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
