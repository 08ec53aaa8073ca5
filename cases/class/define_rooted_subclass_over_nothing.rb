# `class ::Box < Base` in `module Elsewhere` meets an unused name.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Base
end

begin
  module Elsewhere
    class ::Box < Base
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
