# `class Home::Box < Base` meets nil.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Base
end

class Home
  Box = nil
end

begin
  class Home::Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
