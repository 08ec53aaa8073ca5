# `class Home::Box < Base` meets a name that only Object has.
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
  class Home::Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
