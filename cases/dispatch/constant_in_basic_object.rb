# A BasicObject subclass does not see top-level constants.
# rules: dispatch.constant-lookup
class Blank < BasicObject
  def self.text
    String
  end
end

begin
  Blank.text
rescue NameError => e
  p e.class, e.name
end
