# A warm constant in a nested class sees the enclosing module gain the constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
LIMIT = :object

class Base
  LIMIT = :base
end

module Outer
  class Box < Base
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
Outer::LIMIT = :outer
show
show
