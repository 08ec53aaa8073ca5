# Send reaches a private method, and public_send does not even from inside.
# rules: dispatch.private
# requires: Kernel#public_send
class Box
  def try
    public_send(:secret)
  end

  private def secret
    1
  end
end

p Box.new.send(:secret), Box.new.__send__("secret")
begin
  Box.new.try
rescue NoMethodError => e
  p e.class, e.name
end
