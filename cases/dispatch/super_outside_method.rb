# Super in a block that belongs to no method raises.
# rules: dispatch.super-errors
begin
  proc { super() }.call
rescue NoMethodError => e
  p e.class
end
