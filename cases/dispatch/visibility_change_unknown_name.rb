# Changing the visibility of an unknown method raises.
# rules: dispatch.visibility-change
begin
  class Box
    private :absent
  end
rescue NameError => e
  p e.class, e.name
end
