# A warm constant in a class_eval string sees a module prepended.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
module Late
  LIMIT = :late
end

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
Box.prepend(Late)
show
show
