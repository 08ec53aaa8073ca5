# A module's ancestors that follow one which the class already has are placed after that one.
# rules: dispatch.mixin-chain
module Last; end
module Shared; end
module Bundle
  include Shared, Last
end
class Box
  include Shared
  include Bundle
end
p Box.ancestors.first(4)
