# `class Home::Box < Base` meets a class whose superclass is Object.
# rules: class.superclass-mismatch
# generator: cases/class/_generators/definitions.py
class Base
end

class Home
  class Box
    @mark = :earlier
  end
end

begin
  class Home::Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
