# A late include reaches includers, prependers and extended objects.
# rules: dispatch.late-mixin
module Tool
end

module Extra
end

class Box
  include Tool
end

class Crate
  prepend Tool
end

object = Object.new.extend(Tool)
Tool.include(Extra)
p Box.ancestors.first(3), Crate.ancestors.first(3), object.is_a?(Extra)
