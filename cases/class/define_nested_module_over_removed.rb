# `module Box` in `class Home` meets a removed constant.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Home
  module Box
    @mark = :earlier
  end
  send(:remove_const, :Box)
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
