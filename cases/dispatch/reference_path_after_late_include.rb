# A warm constant path sees a module included in an included module.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
module Late
  LIMIT = :late
end

module Mixin
end

class Base
  LIMIT = :base
end

module Outer
  class Box < Base
    include Mixin
    def self.read
      Outer::Box::LIMIT
    end
  end
end

Box = Outer::Box

def show
  p Box.read
end

show
show
Mixin.include(Late)
show
show
