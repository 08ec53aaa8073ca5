# `class ::Box < Base` in `module Elsewhere` meets a subclass of Base.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  class Box < Base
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
