# A warm constant with a computed base sees the constant made private.
# rules: dispatch.constant-cache dispatch.constant-lookup
# requires: Module#private_constant
# generator: cases/dispatch/_generators/constant_sites.py
class Base
end

module Outer
  class Box < Base
    LIMIT = :box
    def self.read
      self::LIMIT
    end
  end
end

Box = Outer::Box

def show
  p Box.read
rescue NameError => e
  p e.class
end

show
show
Box.private_constant(:LIMIT)
show
show
