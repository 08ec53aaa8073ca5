# A warm constant in a block that runs under another self sees the constant assigned again.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
end

module Outer
  class Box < Base
    LIMIT = :box
    READ = proc { LIMIT }
  end
end

Box = Outer::Box

def show
  p Object.new.instance_eval(&Box::READ)
end

show
show
Box::LIMIT = :again
show
show
