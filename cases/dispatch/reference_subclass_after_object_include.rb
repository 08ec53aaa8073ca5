# A warm constant in a subclass sees a module included in Object.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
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
rescue NameError => e
  p e.class
end

show
show
Object.include(Late)
show
show
