# `module Box` in `class Home` meets a class whose superclass is Object.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Home
  class Box
    @mark = :earlier
  end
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
