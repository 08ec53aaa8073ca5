# `class Home::Box < Base` meets a name that only a module included in the base has.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Base
end

module Kit
  class Box < Base
    @mark = :earlier
  end
end

class Home
  include Kit
end

begin
  class Home::Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
