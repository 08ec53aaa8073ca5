# `class Home::Box < Base` meets an ordinary object.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Base
end

class Home
  Box = Object.new
end

begin
  class Home::Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
