# A class's own constant beats that of a prepended module.
# rules: dispatch.constant-lookup
module Front
  LIMIT = :front
end

class Box
  LIMIT = :box
  prepend Front
  p LIMIT
end

p Box::LIMIT
