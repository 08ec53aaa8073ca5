# `class Box < Base` in `class Home` meets an unused name in a frozen base.
# rules: class.frozen
# generator: cases/class/_generators/definitions.py
class Base
end

class Home
  freeze
end

begin
  class Home
    class Box < Base
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
