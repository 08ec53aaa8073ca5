# An inherited method reads its own class's constant unless it asks the receiver.
# rules: dispatch.constant-lookup
class Base
  LIMIT = :base
  def limits
    [LIMIT, self.class::LIMIT]
  end
end

class Box < Base
  LIMIT = :box
end

p Base.new.limits, Box.new.limits
