# A warm constant with a computed base sees a module prepended.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
module Late
  LIMIT = :late
end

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
Box.prepend(Late)
show
show
