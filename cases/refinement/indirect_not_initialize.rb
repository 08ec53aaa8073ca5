# New does not call a refined initialize.
# rules: refinement.indirect-calls
# requires: Module#refine
class Box
  def initialize
    puts "plain"
  end
end

module Patch
  refine Box do
    def initialize
      puts "refined"
    end
  end
end

using Patch
Box.new
