# A Symbol's proc cannot call a private method.
# rules: dispatch.private
class Box
  def try
    [self].map(&:secret)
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
