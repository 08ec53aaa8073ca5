# One site checks the caller's self on every call.
# rules: dispatch.protected dispatch.call-cache
class Box
  protected def secret
    1
  end
end

TARGET = Box.new
peek = proc { TARGET.secret }
3.times { p Box.new.instance_eval(&peek) }
begin
  Object.new.instance_eval(&peek)
rescue NoMethodError => e
  p e.class, e.name
end
