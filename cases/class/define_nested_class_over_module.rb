# `class Box` in `class Home` meets a module.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Home
  module Box
    @mark = :earlier
  end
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
