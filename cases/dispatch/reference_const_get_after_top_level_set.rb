# A warm const_get sees a top-level constant replaced by const_set.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
LIMIT = :object

class Base
end

module Outer
  class Box < Base
    def self.read
      const_get(:LIMIT)
    end
  end
end

Box = Outer::Box

def show
  p Box.read
end

show
show
Object.const_set(:LIMIT, :again)
show
show
