# A warm defined? of a bare constant sees a top-level constant removed.
# rules: dispatch.constant-cache dispatch.constant-lookup
# requires: defined
# generator: cases/dispatch/_generators/constant_sites.py
LIMIT = :object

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
Object.send(:remove_const, :LIMIT)
show
show
