# A warm constant in a subclass sees an inherited constant shadowed.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
  LIMIT = :base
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
Box::LIMIT = :box
show
show
