# `class Home::Box` meets an unused name.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Home
end

begin
  class Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
