# A body that raises leaves the class half defined.
# rules: class.body-unwinding
begin
  class Box
    def early
    end
    raise "stop"
    def late
    end
  end
rescue RuntimeError => e
  p e.class
end

p Box.instance_methods(false)
