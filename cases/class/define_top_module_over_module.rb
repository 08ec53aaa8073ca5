# `module Box` meets a module.
# rules: class.reopen
# generator: cases/class/_generators/definitions.py
class Object
  module Box
    @mark = :earlier
  end
end

begin
  module Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
