# A running body's frame carries its label.
# rules: bytecode.labels
# requires: caller_locations
module Outer
  class Box
    class << self
      caller_locations(0, 3).each { |frame| puts frame.label }
    end
  end
end
