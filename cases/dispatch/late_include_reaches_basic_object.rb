# A late include reaches BasicObject as it does any other class.
# rules: dispatch.late-mixin
module Tool; end
module Extra
  def extra; :found; end
end
BasicObject.include(Tool)
Tool.include(Extra)
p BasicObject.ancestors, BasicObject.new.extra
