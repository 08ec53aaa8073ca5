# An alias made after a prepend copies the prepended method.
# rules: dispatch.alias
module Front
  def size
    :front
  end
end

class Box
  def size
    :box
  end
  alias before size
  prepend Front
  alias after size
end

p Box.new.before, Box.new.after
