# `class Home::Box < Base` meets an unused name.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Base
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
