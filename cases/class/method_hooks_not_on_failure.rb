# A removal that fails calls no hook.
# rules: class.method-hooks
class Box
  def self.method_removed(name)
    p name
  end
end

begin
  Box.remove_method(:absent)
rescue NameError => e
  p e.class, e.name
end
