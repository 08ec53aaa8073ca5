# `class Box < Base` meets a private constant.
# rules: class.private-constant
# requires: Module#private_constant
# generator: cases/class/_generators/definitions.py
class Base
end

class Object
  class Box < Base
    @mark = :earlier
  end
  private_constant :Box
end

begin
  class Box < Base
    p self, @mark
  end
rescue StandardError => e
  p e.class
end
