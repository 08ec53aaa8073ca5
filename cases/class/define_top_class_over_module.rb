# `class Box` meets a module.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Object
  module Box
    @mark = :earlier
  end
end

begin
  class Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
