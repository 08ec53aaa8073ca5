# A warm constant in a subclass sees the constant assigned again.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
end

module Outer
  class Box < Base
    LIMIT = :box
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
Box::LIMIT = :again
show
show
