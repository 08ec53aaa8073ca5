# `module Home::Box` meets a name that only a module included in the base has.
# rules: class.create
# generator: cases/class/_generators/definitions.py
module Kit
  module Box
    @mark = :earlier
  end
end

class Home
  include Kit
end

begin
  module Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
