# A warm constant in a class_eval string sees an inherited constant shadowed.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
  LIMIT = :base
end

module Outer
  class Box < Base
    class_eval("def self.read; LIMIT; end")
  end
end

Box = Outer::Box

def show
  p Box.read
end

show
show
Box::LIMIT = :box
show
show
