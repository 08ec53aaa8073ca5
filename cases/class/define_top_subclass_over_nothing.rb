# `class Box < Base` meets an unused name.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Base
end

begin
  class Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
