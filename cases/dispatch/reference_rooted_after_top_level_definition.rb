# A warm constant with a leading :: sees a missing constant defined at the top level.
# rules: dispatch.constant-cache dispatch.constant-lookup
# generator: cases/dispatch/_generators/constant_sites.py
class Base
end

module Outer
  class Box < Base
    def self.read
      ::LIMIT
    end
  end
end

Box = Outer::Box

def show
  p Box.read
rescue NameError => e
  p e.class
end

show
show
LIMIT = :object
show
show
