# `class Box` in `class Home` meets a name that only a module included in the base has.
# rules: class.create
# generator: cases/class/_generators/definitions.py
module Kit
  class Box
    @mark = :earlier
  end
end

class Home
  include Kit
end

begin
  class Home
    class Box
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
