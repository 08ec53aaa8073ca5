# An included module can also be prepended.
# rules: dispatch.mixin-chain
module Tool
end

class Box
  include Tool
  prepend Tool
end

p Box.ancestors.first(3)
