# `class Box < Base` meets a removed constant.
# rules: class.create
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  class Box < Base
    @mark = :earlier
  end
  send(:remove_const, :Box)
end

begin
  class Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
