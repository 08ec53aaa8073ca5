# An included module's constant beats a top-level one.
# rules: dispatch.constant-lookup
LIMIT = :top
module Tool
  LIMIT = :mixin
end

class Box
  include Tool
  p LIMIT, ::LIMIT
end
