# A superclass that was removed and defined again no longer matches.
# rules: class.superclass-mismatch
class Base
end

class Box < Base
end

Object.send(:remove_const, :Base)
class Base
end

begin
  class Box < Base
  end
rescue TypeError => e
  p e.class
end
