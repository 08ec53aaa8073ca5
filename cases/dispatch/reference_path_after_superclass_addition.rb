# A warm constant path sees the superclass gain the constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
LIMIT = :object

class Base
end

module Outer
  class Box < Base
    def self.read
      Outer::Box::LIMIT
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
Base::LIMIT = :base
show
show
