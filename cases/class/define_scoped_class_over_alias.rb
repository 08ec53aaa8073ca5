# `class Home::Box` meets a second name for a match.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Original
  @mark = :earlier
end

class Home
  Box = Original
end

begin
  class Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
