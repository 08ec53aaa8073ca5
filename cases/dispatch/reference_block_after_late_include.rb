# A warm constant in a block that runs under another self sees a module included in an included module.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
module Late
  LIMIT = :late
end

module Mixin
end

class Base
  LIMIT = :base
end

module Outer
  class Box < Base
    include Mixin
    READ = proc { LIMIT }
  end
end

Box = Outer::Box

def show
  p Object.new.instance_eval(&Box::READ)
end

show
show
Mixin.include(Late)
show
show
