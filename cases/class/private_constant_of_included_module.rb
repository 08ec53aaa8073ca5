# An unscoped definition at top level does not mind that a module in Object has the name as a private constant.
# rules: class.included-in-object class.private-constant
# requires: Module#private_constant
module Library
  class Hidden; end
  private_constant :Hidden
end
include Library
class Hidden
  p name
end
