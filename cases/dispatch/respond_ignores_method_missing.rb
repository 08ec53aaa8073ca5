# Method_missing alone does not make an object respond.
# rules: dispatch.respond-to
class Box
  def method_missing(_)
    1
  end
end

p Box.new.respond_to?(:size)
begin
  Box.new.method(:size)
rescue NameError => e
  p e.class, e.name
end
