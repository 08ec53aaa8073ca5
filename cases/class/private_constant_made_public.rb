# After public_constant the scoped form works again.
# rules: class.private-constant
# requires: Module#private_constant Module#public_constant
module Outer
  class Box
  end
  private_constant :Box
end

begin
  class Outer::Box
  end
rescue NameError => e
  p e.class
end

Outer.public_constant :Box
class Outer::Box
  p self
end
