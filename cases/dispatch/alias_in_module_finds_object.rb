# A module can alias a method of Object, and nothing can alias an unknown one.
# rules: dispatch.alias
module Tool
  alias me itself
end

p [1].extend(Tool).me
begin
  Tool.alias_method(:length, :absent)
rescue NameError => e
  p e.class, e.name
end
