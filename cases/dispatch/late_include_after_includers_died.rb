# A late include still works when most includers have been collected.
# rules: dispatch.late-mixin
module Tool
end

module Extra
  def size
    1
  end
end

class Box
  include Tool
end

20.times { Class.new { include Tool } }
GC.start
Tool.include(Extra)
p Box.new.size
