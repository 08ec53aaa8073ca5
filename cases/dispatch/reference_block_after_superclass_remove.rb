# A warm constant in a block that runs under another self sees the superclass lose the only constant.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
  LIMIT = :base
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
Base.send(:remove_const, :LIMIT)
show
show
