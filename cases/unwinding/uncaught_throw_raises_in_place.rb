# A throw to a catch that has ended is an error at the throw.
# rules: unwinding.throw
# requires: catch
catch(:tag) {}
begin
  throw :tag, 7
rescue ArgumentError => e
  p e.class, e.tag, e.value
end
