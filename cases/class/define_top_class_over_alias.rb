# `class Box` meets a second name for a match.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Original
  @mark = :earlier
end

class Object
  Box = Original
end

begin
  class Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
