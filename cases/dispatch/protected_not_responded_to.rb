# Respond_to? and public_send treat a protected method as hidden, even from inside.
# rules: dispatch.protected
# requires: Kernel#public_send
class Box
  def try
    p respond_to?(:secret), respond_to?(:secret, true)
    public_send(:secret)
  end

  protected def secret
    1
  end
end

begin
  Box.new.try
rescue NoMethodError => e
  p e.class, e.name
end
