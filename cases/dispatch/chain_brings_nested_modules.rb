# A module's prepended and included modules come along in order.
# rules: dispatch.mixin-chain
module Front
end

module Back
end

module Tool
  prepend Front
  include Back
end

class Box
  include Tool
end

p Box.ancestors.first(4)
