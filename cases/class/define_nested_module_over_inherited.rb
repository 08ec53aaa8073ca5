# `module Box` in `class Home` meets a name that only the base's superclass has.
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
  class Home
    module Box
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
