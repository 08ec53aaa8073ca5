# Interpolation uses a refined to_s, and Array#join does not.
# rules: refinement.indirect-calls
# requires: Module#refine
class Box
  def to_s
    "plain"
  end
end

module Patch
  refine Box do
    def to_s
      "refined"
    end
  end
end

using Patch
puts "#{Box.new}", [Box.new].join
