# `module ::Box` in `module Elsewhere` meets a module.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Object
  module Box
    @mark = :earlier
  end
end

begin
  module Elsewhere
    module ::Box
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
