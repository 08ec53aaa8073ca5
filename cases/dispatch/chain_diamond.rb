# A module shared by two mixins appears once, behind both.
# rules: dispatch.mixin-chain
module Shared
end

module Left
  include Shared
end

module Right
  include Shared
end

class Box
  include Left
  include Right
end

p Box.ancestors.first(5)
