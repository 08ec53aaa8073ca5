# `module Home::Box` meets a second name for a match.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
module Original
  @mark = :earlier
end

class Home
  Box = Original
end

begin
  module Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
