# A warm constant in a block that runs under another self sees an included module gain the constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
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
Mixin::LIMIT = :mixin
show
show
