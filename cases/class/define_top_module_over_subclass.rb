# `module Box` meets a subclass of Base.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  class Box < Base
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
