# A warm constant in a nested class sees an inherited constant shadowed.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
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
rescue NameError => e
  p e.class
end

show
show
Box::LIMIT = :box
show
show
