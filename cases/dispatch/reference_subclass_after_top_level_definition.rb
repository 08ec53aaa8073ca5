# A warm constant in a subclass sees a missing constant defined at the top level.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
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
LIMIT = :object
show
show
