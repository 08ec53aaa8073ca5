# `class Home::Box` meets a class whose superclass is Object.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Home
  class Box
    @mark = :earlier
  end
end

begin
  class Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
