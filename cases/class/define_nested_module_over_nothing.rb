# `module Box` in `class Home` meets an unused name.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Home
end

begin
  class Home
    module Box
      p self, @mark
    end
  end
rescue StandardError => e
  p e.class
end
