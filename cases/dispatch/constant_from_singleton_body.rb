# A singleton body sees its class's constants only by being written inside the class.
# rules: dispatch.constant-lookup
class Box
  LIMIT = 1
  class << self
    p LIMIT
  end
end

begin
  class << Box
    p LIMIT
  end
rescue NameError => e
  p e.class, e.name
end
