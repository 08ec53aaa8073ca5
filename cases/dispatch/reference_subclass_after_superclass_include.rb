# A warm constant in a subclass sees a module included in the superclass.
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
    class Outer::Child < self
      def self.read
        LIMIT
      end
    end
  end
end

Box = Outer::Box

def show
  p Outer::Child.read
end

show
show
Base.include(Late)
show
show
