# A warm constant in a block that runs under another self sees a module included in Object.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
module Late
  LIMIT = :late
end

class Base
end

module Outer
  class Box < Base
    READ = proc { LIMIT }
  end
end

Box = Outer::Box

def show
  p Object.new.instance_eval(&Box::READ)
rescue NameError => e
  p e.class
end

show
show
Object.include(Late)
show
show
