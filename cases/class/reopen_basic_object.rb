# BasicObject is reopened without a superclass and mismatches any.
# rules: class.reopen
class BasicObject
  ::Kernel.p superclass
end

begin
  class BasicObject < Object
  end
rescue TypeError => e
  p e.class
end
