# Included and prepended modules do not disturb the superclass check.
# rules: class.reopen
module Before
end

module After
end

class Base
  prepend Before
end

class Box < Base
  include After
  prepend Module.new
end

class Box < Base
  p superclass
end
