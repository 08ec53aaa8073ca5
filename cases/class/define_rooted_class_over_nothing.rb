# `class ::Box` in `module Elsewhere` meets an unused name.
# rules: class.create
# generator: cases/class/_generators/definitions.py
begin
  module Elsewhere
    class ::Box
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
