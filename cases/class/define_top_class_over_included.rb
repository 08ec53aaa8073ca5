# `class Box` meets a name that only a module included in the base has.
# rules: class.included-in-object
# generator: cases/class/_generators/definitions.py
module Kit
  class Box
    @mark = :earlier
  end
end

class Object
  include Kit
end

begin
  class Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
