# A warm constant in a class_eval string sees a top-level constant removed.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
LIMIT = :object

class Base
end

module Outer
  class Box < Base
    class_eval("def self.read; LIMIT; end")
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
Object.send(:remove_const, :LIMIT)
show
show
