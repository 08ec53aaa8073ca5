# `class ::Box < Base` in `module Elsewhere` meets a second name for a match.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Base
end

class Original < Base
  @mark = :earlier
end

class Object
  Box = Original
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
