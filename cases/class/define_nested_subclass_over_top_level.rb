# `class Box < Base` in `class Home` meets a name that only Object has.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Base
end

class Box < Base
  @mark = :earlier
end

class Home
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
