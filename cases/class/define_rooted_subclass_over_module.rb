# `class ::Box < Base` in `module Elsewhere` meets a module.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  module Box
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
