# A warm constant in a class_eval string sees the enclosing module lose the constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
LIMIT = :object

class Base
end

module Outer
  LIMIT = :outer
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
Outer.send(:remove_const, :LIMIT)
show
show
