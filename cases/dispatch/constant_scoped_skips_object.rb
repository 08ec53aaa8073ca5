# A scoped reference does not find top-level constants.
# rules: dispatch.constant-lookup
class Box
end

module Tool
  p String
end

begin
  Box::String
rescue NameError => e
  p e.class, e.name
end

begin
  Tool::String
rescue NameError => e
  p e.class, e.name
end
