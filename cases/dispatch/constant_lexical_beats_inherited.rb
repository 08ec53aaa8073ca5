# An enclosing module's constant beats the superclass's.
# rules: dispatch.constant-lookup
class Base
  LIMIT = :inherited
end

module Outer
  LIMIT = :lexical
  class Box < Base
    p LIMIT, self::LIMIT
  end
end
