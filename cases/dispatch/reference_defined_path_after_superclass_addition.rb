# A warm defined? of a path sees the superclass gain the constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# requires: defined
# generator: cases/dispatch/_generators/constant_sites.py
LIMIT = :object

class Base
end

module Outer
  class Box < Base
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
Base::LIMIT = :base
show
show
