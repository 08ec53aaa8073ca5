# A warm bare constant sees an included module's constant replaced.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
module Mixin
  LIMIT = :mixin
end

class Base
end

module Outer
  class Box < Base
    include Mixin
    def self.read
      LIMIT
    end
  end
end

Box = Outer::Box

def show
  p Box.read
end

show
show
Mixin.const_set(:LIMIT, :again)
show
show
