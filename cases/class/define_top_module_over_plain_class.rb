# `module Box` meets a class whose superclass is Object.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Object
  class Box
    @mark = :earlier
  end
end

begin
  module Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
