# With method_missing undefined, a missing method still raises.
# rules: dispatch.missing-error
class Box
  undef_method :method_missing
end

begin
  Box.new.absent
rescue NoMethodError => e
  p e.class, e.name
end
