# The ancestors of an outer scope are not searched.
# rules: dispatch.constant-lookup
class Base
  LIMIT = 1
end

class Outer < Base
  class Box
    begin
      LIMIT
    rescue NameError => e
      p e.class, e.name
    end
  end
end
