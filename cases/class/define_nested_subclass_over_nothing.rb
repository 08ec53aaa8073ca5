# `class Box < Base` in `class Home` meets an unused name.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Base
end

class Home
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
