# Object's own constant is the one reopened when both exist.
# rules: class.included-in-object
class Box
end

module Kit
  class Box
  end
end

include Kit
class Box
  p self
end
