# `class Box` in `class Home` meets a second name for a match.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Original
  @mark = :earlier
end

class Home
  Box = Original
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
