# A warm bare constant sees remove_const uncover an inherited constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
  LIMIT = :base
end

module Outer
  class Box < Base
    LIMIT = :box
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
Box.send(:remove_const, :LIMIT)
show
show
