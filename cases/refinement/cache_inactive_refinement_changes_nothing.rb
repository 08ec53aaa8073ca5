# A warm site is undisturbed by a refinement that it does not use.
# rules: refinement.cache
# requires: Module#refine
class Base
  def size
    :old
  end
end

class Box < Base
end

def read
  Box.new.size
end

p read, read
module Patch
  refine Box do
    def size
      :refined
    end
  end
end

p read
class Base
  def size
    :new
  end
end

p read
