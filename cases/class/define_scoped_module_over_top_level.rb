# `module Home::Box` meets a name that only Object has.
# rules: class.create
# generator: cases/class/_generators/definitions.py
module Box
  @mark = :earlier
end

class Home
end

begin
  module Home::Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
