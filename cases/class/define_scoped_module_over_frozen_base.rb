# `module Home::Box` meets an unused name in a frozen base.
# rules: class.frozen
# generator: cases/class/_generators/definitions.py
class Home
  freeze
end

begin
  module Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
