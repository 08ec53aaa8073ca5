# An indirect ancestor is a mismatch.
# rules: class.superclass-mismatch
class Top
end

class Middle < Top
end

class Box < Middle
end

begin
  class Box < Top
  end
rescue TypeError => e
  p e.class
end
