# After an exception leaves nested bodies, definitions go to the outer scope again.
# rules: class.body-unwinding
module Outer
  begin
    module Middle
      class Inner
        raise "stop"
      end
    end
  rescue RuntimeError => e
    p e.class
  end
  LIMIT = 1
  def helper
  end
end

p Outer.constants.sort, Outer.instance_methods(false)
