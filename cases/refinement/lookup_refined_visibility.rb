# A refined method has its own visibility.
# rules: refinement.lookup
# requires: Module#refine
class Box
  def shown
    :plain
  end

  private def hidden
    :plain
  end
end

module Patch
  refine Box do
    def hidden
      :refined
    end

    private def shown
      :refined
    end
  end
end

using Patch
p Box.new.hidden
begin
  Box.new.shown
rescue NoMethodError => e
  p e.class, e.name
end
