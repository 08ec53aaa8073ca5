# When included raises, that module stays and the earlier arguments are never reached.
# rules: class.mixin-hooks
module One
end

module Two
  def self.included(_)
    raise "refused"
  end
end

begin
  class Box
    include One, Two
  end
rescue RuntimeError => e
  p e.class
end

p Box.include?(One), Box.include?(Two)
