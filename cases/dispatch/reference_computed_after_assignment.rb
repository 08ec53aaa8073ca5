# A warm constant with a computed base sees the constant assigned again.
# rules: dispatch.constant-cache dispatch.constant-lookup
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
end

show
show
Box::LIMIT = :again
show
show
