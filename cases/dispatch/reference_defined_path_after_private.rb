# A warm defined? of a path sees the constant made private.
# rules: dispatch.constant-cache dispatch.constant-lookup
# requires: defined Module#private_constant
# generator: cases/dispatch/_generators/constant_sites.py
class Base
end

module Outer
  class Box < Base
    LIMIT = :box
    def self.read
      defined?(Outer::Box::LIMIT)
    end
  end
end

Box = Outer::Box

def show
  p Box.read
end

show
show
Box.private_constant(:LIMIT)
show
show
