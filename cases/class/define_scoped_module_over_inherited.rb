# `module Home::Box` meets a name that only the base's superclass has.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Parent
  module Box
    @mark = :earlier
  end
end

class Home < Parent
end

begin
  module Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
