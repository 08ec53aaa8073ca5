# `module Box` in `class Home` meets a name that only Object has.
# rules: class.create
# generator: cases/class/_generators/definitions.py
module Box
  @mark = :earlier
end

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
