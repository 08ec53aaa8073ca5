# `class Box` meets an unused name.
# rules: class.create
# generator: cases/class/_generators/definitions.py
begin
  class Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
