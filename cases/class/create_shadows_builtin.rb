# Defining String inside a module leaves the built-in alone.
# rules: class.create
module Outer
  class String
    def shout
    end
  end
end

p Outer::String, "text".respond_to?(:shout)
