# A warm bare constant sees the superclass lose the only constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
  LIMIT = :base
end

module Outer
  class Box < Base
    def self.read
      LIMIT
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
Base.send(:remove_const, :LIMIT)
show
show
