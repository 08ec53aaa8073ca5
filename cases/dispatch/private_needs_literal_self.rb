# A variable that holds self is not the literal self.
# rules: dispatch.private
class Box
  def try
    p secret, self.secret
    me = self
    me.secret
  end

  private def secret
    1
  end
end

begin
  Box.new.try
rescue NoMethodError => e
  p e.class, e.name
end
