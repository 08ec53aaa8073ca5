# A module that is prepended to an included module goes before those prepended to it earlier.
# rules: dispatch.late-mixin
module First; end
module Second; end
module Third; end
module Tool
  prepend First
  prepend Second
end
class Box
  include Tool
end
class Crate
  prepend Tool
end
Tool.prepend(Third)
p Box.ancestors.first(5), Crate.ancestors.first(5)
