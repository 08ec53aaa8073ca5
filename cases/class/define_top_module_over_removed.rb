# `module Box` meets a removed constant.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Object
  module Box
    @mark = :earlier
  end
  send(:remove_const, :Box)
end

begin
  module Box
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
