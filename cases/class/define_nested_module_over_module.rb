# `module Box` in `class Home` meets a module.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Home
  module Box
    @mark = :earlier
  end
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
