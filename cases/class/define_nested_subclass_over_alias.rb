# `class Box < Base` in `class Home` meets a second name for a match.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Base
end

class Original < Base
  @mark = :earlier
end

class Home
  Box = Original
end

begin
  class Home
    class Box < Base
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
