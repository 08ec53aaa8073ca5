# `class ::Box < Base` in `module Elsewhere` meets a class whose superclass is Object.
# rules: class.superclass-mismatch
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  class Box
    @mark = :earlier
  end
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
