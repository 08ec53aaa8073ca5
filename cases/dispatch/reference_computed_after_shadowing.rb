# A warm constant with a computed base sees an inherited constant shadowed.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
  LIMIT = :base
end

module Outer
  class Box < Base
    def self.read
      self::LIMIT
    end
  end
end

Box = Outer::Box

def show
  p Box.read
end

show
show
Box::LIMIT = :box
show
show
