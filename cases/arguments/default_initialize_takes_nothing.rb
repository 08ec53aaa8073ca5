# new passes its arguments to an initialize that accepts none.
# rules: arguments.count
class Plain; end
begin
  Plain.new(1)
  puts "accepted"
rescue ArgumentError => e
  p e.class
end
