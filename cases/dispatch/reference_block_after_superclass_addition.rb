# A warm constant in a block that runs under another self sees the superclass gain the constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
LIMIT = :object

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
end

show
show
Base::LIMIT = :base
show
show
