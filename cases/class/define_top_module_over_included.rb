# `module Box` meets a name that only a module included in the base has.
# rules: class.included-in-object
# generator: cases/class/_generators/definitions.py
module Kit
  module Box
    @mark = :earlier
  end
end

class Object
  include Kit
end

begin
  module Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
