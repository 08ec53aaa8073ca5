# `module Home::Box` meets a class whose superclass is Object.
# rules: class.wrong-kind
# generator: cases/class/_generators/definitions.py
class Home
  class Box
    @mark = :earlier
  end
end

begin
  module Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
