# `class Box < Base` in `class Home` meets a name that only the base's superclass has.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Base
end

class Parent
  class Box < Base
    @mark = :earlier
  end
end

class Home < Parent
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
