# A warm defined? of a bare constant sees a missing constant defined.
# rules: dispatch.constant-cache dispatch.constant-lookup
# requires: defined
# generator: cases/dispatch/_generators/constant_sites.py
class Base
end

module Outer
  class Box < Base
    def self.read
      defined?(LIMIT)
    end
  end
end

Box = Outer::Box

def show
  p Box.read
end

show
show
Box.const_set(:LIMIT, :box)
show
show
