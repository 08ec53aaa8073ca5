# A warm const_get sees a module included in the superclass.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
LIMIT = :object

module Late
  LIMIT = :late
end

class Base
end

module Outer
  class Box < Base
    def self.read
      const_get(:LIMIT)
    end
  end
end

Box = Outer::Box

def show
  p Box.read
end

show
show
Base.include(Late)
show
show
