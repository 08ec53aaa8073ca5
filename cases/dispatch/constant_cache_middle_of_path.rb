# Replacing the middle of a path changes its end.
# rules: dispatch.constant-cache
module Outer
  module Inner
    LIMIT = :old
  end
end

def read
  Outer::Inner::LIMIT
end

p read, read
Outer.send(:remove_const, :Inner)
module Other
  LIMIT = :new
end

Outer::Inner = Other
p read
