# `class Box < Base` meets an ordinary object.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  Box = Object.new
end

begin
  class Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
