# A late include adds no second copy behind a module that has one behind it.
# rules: dispatch.late-mixin
module Extra
end

module Tool
end

class Box
  include Extra
  include Tool
end

Tool.include(Extra)
p Box.ancestors.count(Extra)
