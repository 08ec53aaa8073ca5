# `module Box` meets an unused name.
# rules: class.create
# generator: cases/class/_generators/definitions.py
begin
  module Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
