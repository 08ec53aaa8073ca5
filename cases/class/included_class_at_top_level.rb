# A top-level class does not reopen one from a module included in Object.
# rules: class.included-in-object
module Kit
  class Box
  end
end

include Kit
class Box
  p self
end
