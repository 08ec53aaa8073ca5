# A warm defined? of a path sees the superclass lose the only constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# requires: defined
# generator: cases/dispatch/_generators/constant_sites.py
class Base
  LIMIT = :base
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
Base.send(:remove_const, :LIMIT)
show
show
