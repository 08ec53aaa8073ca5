# `class Box` in `class Home` meets a name that only Object has.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Box
  @mark = :earlier
end

class Home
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
