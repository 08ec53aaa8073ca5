# A top-level method is private to every object.
# rules: dispatch.implicit-visibility
def helper
  :helped
end

class Box
  def try
    helper
  end
end

p Box.new.try
begin
  Box.new.helper
rescue NoMethodError => e
  p e.class, e.name
end
