# `module Home::Box` meets a module.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Home
  module Box
    @mark = :earlier
  end
end

begin
  module Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
