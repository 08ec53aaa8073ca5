# A warm constant in a nested class sees the constant assigned again.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
end

module Outer
  class Box < Base
    LIMIT = :box
    class Part
      def self.read
        LIMIT
      end
    end
  end
end

Box = Outer::Box

def show
  p Box::Part.read
end

show
show
Box::LIMIT = :again
show
show
