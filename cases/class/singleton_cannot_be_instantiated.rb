# A singleton class has no instances but its one, and cannot be copied.
# rules: class.singleton-open
meta = Object.new.singleton_class
begin
  meta.new
rescue TypeError => e
  p e.class
end

begin
  meta.dup
rescue TypeError => e
  p e.class
end
